import type { Position } from './position.js';

/** A few positions, in the order that they were added. */
export class Neighborhood {
  readonly #positions: Position[];
  #size = 0;

  constructor(capacity: 4 | 8 = 4) {
    this.#positions = new Array<Position>(capacity);
  }

  get size(): number {
    return this.#size;
  }

  /** Ignored when the neighbourhood is full. */
  add(position: Position): void {
    if (this.#size < this.#positions.length) this.#positions[this.#size++] = position;
  }

  select(index: number): Position {
    const position = this.#positions[index];
    if (position === undefined) {
      throw new RangeError(`A neighbourhood of ${this.#size} has no position number ${index}.`);
    }
    return position;
  }

  [Symbol.iterator](): Iterator<Position> {
    return this.#positions.slice(0, this.#size).values();
  }
}
