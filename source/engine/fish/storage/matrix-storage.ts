import { checkSides } from '../../core/limits.js';
import type { Fish } from '../fish.js';
import type { Position } from '../position.js';
import { FishStorage } from './fish-storage.js';

/** An element for every cell. Finding a fish takes one look; listing them looks at every cell. */
export class MatrixStorage extends FishStorage {
  readonly #numCols: number;
  /** Row after row. */
  readonly #cells: (Fish | null)[];

  constructor(numRows: number, numCols: number) {
    super();
    checkSides(numRows, numCols);
    this.#numCols = numCols;
    this.#cells = new Array<Fish | null>(numRows * numCols).fill(null);
  }

  get(position: Position): Fish | null {
    return this.#cells[this.#lookUp(position)] as Fish | null;
  }

  put(fish: Fish): void {
    this.#cells[this.#lookUp(fish.position)] = fish;
  }

  remove(position: Position): void {
    this.#cells[this.#lookUp(position)] = null;
  }

  all(): Fish[] {
    this.examine(this.#cells.length);
    const school: Fish[] = [];
    for (const fish of this.#cells) {
      if (fish !== null) school.push(fish);
    }
    return school;
  }

  /** @internal A matrix is in that order already. */
  override allInRowMajorOrder(): Fish[] {
    return this.all();
  }

  /** @internal */
  override checkFits(numRows: number, numCols: number): void {
    if (numCols !== this.#numCols || numRows * numCols !== this.#cells.length) {
      throw new RangeError('A matrix needs a bounded environment of its own size.');
    }
  }

  #lookUp({ row, col }: Position): number {
    this.examine();
    return row * this.#numCols + col;
  }
}
