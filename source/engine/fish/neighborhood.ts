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
    if (position === undefined) throw noSuchPosition(index, this.#size);
    return position;
  }

  *[Symbol.iterator](): Iterator<Position> {
    for (let index = 0; index < this.#size; index++) yield this.select(index);
  }
}

function noSuchPosition(index: number, size: number): Error {
  return new RangeError(`A neighbourhood of ${size} has no position number ${index}.`);
}
