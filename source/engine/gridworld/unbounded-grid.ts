import { compareRowMajor } from '../core/geometry.js';
import { SparseTable } from '../core/sparse-table.js';
import { Actor } from './actor.js';
import { Grid } from './grid.js';
import { Location } from './location.js';

const SPREAD = 10;
/** A crowd that fills every cell within reach of the spread would make the search endless. */
const MISSES_BEFORE_WIDENING = 10_000;

/** A grid with no edges, where negative rows and columns are valid too. */
export class UnboundedGrid extends Grid {
  readonly #cells = new SparseTable<Actor>();

  getNumRows(): number {
    return -1;
  }

  getNumCols(): number {
    return -1;
  }

  isValid(_location: Location): boolean {
    return true;
  }

  get(location: Location): Actor | null {
    return this.#cells.get(location);
  }

  getActors(): Actor[] {
    return this.#cells.values().sort((a, b) => compareRowMajor(Actor.cellOf(a), Actor.cellOf(b)));
  }

  /** An empty cell near the origin, on a bell curve. */
  getRandomEmptyLocation(): Location {
    for (let misses = 0; ; misses++) {
      const spread = SPREAD * 2 ** Math.floor(misses / MISSES_BEFORE_WIDENING);
      const row = Math.trunc(spread * this.#standardNormal());
      const col = Math.trunc(spread * this.#standardNormal());
      const location = new Location(row, col);
      if (this.get(location) === null) return location;
    }
  }

  /** @internal */
  peek(row: number, col: number): Actor | null {
    return this.#cells.get({ row, col });
  }

  /** @internal */
  fill(location: Location, actor: Actor): void {
    this.#cells.set(location, actor);
    this.population++;
  }

  /** @internal */
  empty(location: Location): void {
    this.#cells.delete(location);
    this.population--;
  }

  /** The Box–Muller transform. */
  #standardNormal(): number {
    const radius = Math.sqrt(-2 * Math.log(1 - this.random.double()));
    return radius * Math.cos(2 * Math.PI * this.random.double());
  }
}
