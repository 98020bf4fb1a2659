import type { Cell } from '../../engine/core/geometry.js';
import { MAX_SIDE } from '../../engine/core/limits.js';

const LENGTH = 500;

/** The last cells of a walk. Each is kept as one number, since an experiment makes millions. */
export class Trail {
  readonly #places: number[] = [];

  add(row: number, col: number): void {
    if (this.#places.length === 2 * LENGTH) this.#places.splice(0, LENGTH);
    this.#places.push(row * MAX_SIDE + col);
  }

  /** Oldest first. */
  cells(): Cell[] {
    return this.#places
      .slice(-LENGTH)
      .map((place) => ({ row: Math.floor(place / MAX_SIDE), col: place % MAX_SIDE }));
  }
}
