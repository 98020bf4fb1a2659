import { compareRowMajor } from '../../core/geometry.js';
import type { Fish } from '../fish.js';
import { Placement } from '../placement.js';
import type { Position } from '../position.js';

/**
 * The structure that an environment keeps its fish in. The environment asks only about cells
 * inside it, and takes a fish out before its position changes.
 */
export abstract class FishStorage {
  #examined = 0;

  /** The fish at a position, or null. */
  abstract get(position: Position): Fish | null;

  /** Stores a fish at its own position, which is empty. */
  abstract put(fish: Fish): void;

  /** Takes out the fish at a position, which has one. */
  abstract remove(position: Position): void;

  /** Every fish, in any order. */
  abstract all(): Fish[];

  /** How many elements it has looked at so far. */
  get examined(): number {
    return this.#examined;
  }

  /** Counts elements looked at, so that the costs of structures can be compared. */
  protected examine(count = 1): void {
    this.#examined += count;
  }

  /** @internal */
  allInRowMajorOrder(): Fish[] {
    return [...this.all()].sort((a, b) =>
      compareRowMajor(Placement.cellOf(a), Placement.cellOf(b)),
    );
  }

  /** @internal */
  putAll(school: readonly Fish[]): void {
    for (const fish of school) this.put(fish);
  }

  /** @internal Throws if it cannot hold an environment of this size. */
  checkFits(_numRows: number, _numCols: number): void {}
}

/** A storage does not find a fish where it was put. */
export class LostFishError extends Error {
  constructor(storage: FishStorage, fish: Fish) {
    super(`${storage.constructor.name} has lost ${fish}; check its put, remove and get.`);
  }
}
