import { checkSides, MAX_SIDE } from '../core/limits.js';

const EMPTY = ' ';
const CRITTER = 'C';
/** Copying part of this is several times quicker than filling a new row. */
const LONGEST_ROW: readonly string[] = Array.from(EMPTY.repeat(MAX_SIDE));

/** The floor that a critter walks on: a character a cell. x is the column and y the row. */
export class Grid {
  readonly rows: number;
  readonly cols: number;
  /** A row is filled in when the critter first reaches it, so a short walk costs little. */
  readonly #cells: (string[] | undefined)[];
  #critterRow: string[] | null = null;
  #critterX = 0;

  constructor(rows: number, cols: number) {
    checkSides(rows, cols);
    this.rows = rows;
    this.cols = cols;
    this.#cells = new Array(rows);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.cols && y >= 0 && y < this.rows;
  }

  /** Moves the `C` to where the critter says that it is. */
  updateLocation(x: number, y: number): void {
    if (!this.contains(x, y)) {
      throw new RangeError(`x ${x}, y ${y} is outside the ${this.rows}×${this.cols} grid.`);
    }
    this.clear();
    this.#cells[y] ??= this.#emptyRow();
    this.#critterRow = this.#cells[y];
    this.#critterX = x;
    this.#critterRow[x] = CRITTER;
  }

  /** Takes the `C` away. */
  clear(): void {
    if (this.#critterRow !== null) this.#critterRow[this.#critterX] = EMPTY;
  }

  /** A line a row. */
  toString(): string {
    return Array.from(this.#cells, (row) => (row ?? this.#emptyRow()).join('')).join('\n');
  }

  #emptyRow(): string[] {
    return LONGEST_ROW.slice(0, this.cols);
  }
}
