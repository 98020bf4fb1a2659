import { checkSides } from '../core/limits.js';
import type { Actor } from './actor.js';
import { Grid } from './grid.js';
import { Location } from './location.js';
import { Occupancy } from './occupancy.js';

/** With fewer empty cells than this, counting along to one beats guessing at one. */
const FEW_EMPTY_CELLS = 256;

/** A grid with edges. Nothing wraps. */
export class BoundedGrid extends Grid {
  readonly #rows: number;
  readonly #cols: number;
  /** Row after row. */
  readonly #cells: (Actor | null)[];
  readonly #occupancy: Occupancy;

  constructor(rows: number, cols: number) {
    super();
    checkSides(rows, cols);
    this.#rows = rows;
    this.#cols = cols;
    this.#cells = new Array<Actor | null>(rows * cols).fill(null);
    this.#occupancy = new Occupancy(rows * cols);
  }

  getNumRows(): number {
    return this.#rows;
  }

  getNumCols(): number {
    return this.#cols;
  }

  isValid({ row, col }: Location): boolean {
    return row >= 0 && row < this.#rows && col >= 0 && col < this.#cols;
  }

  get(location: Location): Actor | null {
    if (!this.isValid(location)) throw this.#outside(location);
    return this.#cells[this.#indexOf(location)] as Actor | null;
  }

  getActors(): Actor[] {
    const actors = new Array<Actor>(this.population);
    let count = 0;
    this.#occupancy.forEach((index) => {
      actors[count++] = this.#cells[index] as Actor;
    });
    return actors;
  }

  /** Every empty cell, in row-major order. */
  getEmptyLocations(): Location[] {
    const locations = new Array<Location>(this.#cells.length - this.population);
    let count = 0;
    for (let row = 0, index = 0; row < this.#rows; row++) {
      for (let col = 0; col < this.#cols; col++, index++) {
        if (this.#cells[index] === null) locations[count++] = new Location(row, col);
      }
    }
    return locations;
  }

  getRandomEmptyLocation(): Location | null {
    const emptyCells = this.#cells.length - this.population;
    if (emptyCells === 0) return null;
    if (emptyCells < FEW_EMPTY_CELLS) {
      return this.#locationOf(this.#occupancy.emptyCellAt(this.random.int(emptyCells)));
    }
    while (true) {
      const index = this.random.int(this.#cells.length);
      if (this.#cells[index] === null) return this.#locationOf(index);
    }
  }

  /** @internal */
  fill(location: Location, actor: Actor): void {
    const index = this.#indexOf(location);
    this.#cells[index] = actor;
    this.#occupancy.add(index);
    this.population++;
  }

  /** @internal */
  empty(location: Location): void {
    const index = this.#indexOf(location);
    this.#cells[index] = null;
    this.#occupancy.delete(index);
    this.population--;
  }

  #indexOf({ row, col }: Location): number {
    return row * this.#cols + col;
  }

  #locationOf(index: number): Location {
    return new Location(Math.floor(index / this.#cols), index % this.#cols);
  }

  #outside(location: Location): Error {
    const size = `${this.#rows}×${this.#cols}`;
    return new RangeError(`${location} is outside the ${size} grid; ask isValid() before get().`);
  }
}
