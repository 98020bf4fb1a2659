import { Position } from './position.js';

/** A few positions, in the order that they were added. */
export class Neighborhood {
  /** A row and then a column for each. Plain numbers leave the collector nothing to trace. */
  readonly #coordinates: number[];
  #size = 0;

  constructor(capacity: 4 | 8 = 4) {
    this.#coordinates = new Array<number>(2 * capacity);
  }

  get size(): number {
    return this.#size;
  }

  /** Ignored when the neighbourhood is full. */
  add({ row, col }: Position): void {
    const next = 2 * this.#size;
    if (next === this.#coordinates.length) return;
    this.#coordinates[next] = row;
    this.#coordinates[next + 1] = col;
    this.#size++;
  }

  select(index: number): Position {
    if (index >>> 0 !== index || index >= this.#size) throw noSuchPosition(index, this.#size);
    const coordinates = this.#coordinates;
    return new Position(coordinates[2 * index] as number, coordinates[2 * index + 1] as number);
  }

  *[Symbol.iterator](): Iterator<Position> {
    for (let index = 0; index < this.#size; index++) yield this.select(index);
  }
}

function noSuchPosition(index: number, size: number): Error {
  return new RangeError(`A neighbourhood of ${size} has no position number ${index}.`);
}
