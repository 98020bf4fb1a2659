import { checkSides } from '../core/limits.js';
import type { Actor } from './actor.js';
import { Grid } from './grid.js';
import { Location } from './location.js';
import { Occupancy } from './occupancy.js';

/** With fewer empty cells than this, counting along to one beats guessing at one. */
const FEW_EMPTY_CELLS = 256;

/** A grid with edges. Nothing wraps. */
export class BoundedGrid extends Grid {
  readonly #rows: number = 0;
  readonly #cols: number = 0;
  /** Row after row. */
  readonly #cells: (Actor | null)[];
  readonly #occupancy: Occupancy;
  /** One for each cell, made when the empty cells are first listed and shared by later lists. */
  #locations: Location[] | null = null;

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
    return this.#contains(row, col);
  }

  get(location: Location): Actor | null {
    const actor = this.peek(location.row, location.col);
    if (actor === undefined) throw this.#outside(location);
    return actor;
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
    this.#locations ??= this.#cells.map((_, index) => this.#locationOf(index));
    const [cells, everywhere] = [this.#cells, this.#locations];
    const locations = new Array<Location>(cells.length - this.population);
    for (let index = 0, count = 0; index < cells.length; index++) {
      if (cells[index] === null) locations[count++] = everywhere[index] as Location;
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
      if (!this.#occupancy.has(index)) return this.#locationOf(index);
    }
  }

  /** @internal */
  peek(row: number, col: number): Actor | null | undefined {
    return this.#contains(row, col) ? this.#cells[row * this.#cols + col] : undefined;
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

  #contains(row: number, col: number): boolean {
    return row >= 0 && row < this.#rows && col >= 0 && col < this.#cols;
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
