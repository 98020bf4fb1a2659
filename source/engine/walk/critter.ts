import type { Random } from '../core/random.js';
import { pickSeed, seededRandom } from '../core/seeds.js';
import type { Grid } from './grid.js';

export const WAYS = [
  { name: 'north', dx: 0, dy: -1 },
  { name: 'south', dx: 0, dy: 1 },
  { name: 'east', dx: 1, dy: 0 },
  { name: 'west', dx: -1, dy: 0 },
] as const;

/** Wanders at random until it steps off the grid, and is squashed. */
export class Critter {
  /** @internal */
  readonly random: Random;
  readonly #grid: Grid;
  #x = 0;
  #y = 0;
  #moves = 0;
  #isSquashed = false;

  /** Starts on a random cell. The same seed gives the same walk. */
  constructor(grid: Grid, seed: number = pickSeed()) {
    this.#grid = grid;
    this.random = seededRandom(seed);
    this.#goTo(this.random.int(grid.cols), this.random.int(grid.rows));
  }

  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }

  /** The fatal step is never made, so it does not count. */
  get moves(): number {
    return this.#moves;
  }

  get isSquashed(): boolean {
    return this.#isSquashed;
  }

  /** Tries one move, and returns the way that it chose. */
  step(): 'north' | 'south' | 'east' | 'west' {
    if (this.#isSquashed) throw new Error('The critter is squashed, so its walk is over.');
    const { name, dx, dy } = this.random.pick(WAYS);
    if (this.#grid.contains(this.#x + dx, this.#y + dy)) {
      this.#goTo(this.#x + dx, this.#y + dy);
      this.#moves++;
    } else {
      this.#isSquashed = true;
      this.#grid.clear();
    }
    return name;
  }

  /** @internal Takes up a saved walk. */
  resume(x: number, y: number, moves: number): void {
    this.#goTo(x, y);
    this.#moves = moves;
  }

  #goTo(x: number, y: number): void {
    this.#grid.updateLocation(x, y);
    this.#x = x;
    this.#y = y;
  }
}
