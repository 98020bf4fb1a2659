import { glyphOf } from '../core/glyph.js';
import { picture } from '../core/picture.js';
import { seededRandom } from '../core/seeds.js';
import { Actor } from './actor.js';
import { BoundedGrid } from './bounded-grid.js';
import { Grid } from './grid.js';
import { Location } from './location.js';

/** Drives a grid: adds and removes actors, and gives each its turn. */
export class ActorWorld {
  readonly #grid: Grid;

  /** The same seed gives the same run. With none, every run differs. */
  constructor(grid: Grid = new BoundedGrid(10, 10), seed?: number) {
    if (!(grid instanceof Grid)) {
      throw new TypeError('An ActorWorld needs a grid, such as new BoundedGrid(10, 10).');
    }
    this.#grid = grid;
    if (seed !== undefined) grid.random = seededRandom(seed);
  }

  getGrid(): Grid {
    return this.#grid;
  }

  /** Adds an actor at a random empty cell. */
  add(actor: Actor): void;
  /** Adds an actor at a location, removing whoever is there. */
  add(location: Location, actor: Actor): void;
  add(...args: [Actor] | [Location, Actor]): void {
    const [location, actor] =
      args.length === 2 ? args : [this.#grid.getRandomEmptyLocation(), args[0]];
    if (!(actor instanceof Actor)) {
      throw new TypeError(
        'add takes an actor, such as new Bug(), or a location and then an actor.',
      );
    }
    if (location === null) {
      throw new Error(`The grid is full, so there is no room for a ${actor.constructor.name}.`);
    }
    actor.putSelfInGrid(this.#grid, location);
  }

  /** Removes the actor at a location and returns it, or null if the cell is empty. */
  remove(location: Location): Actor | null {
    const actor = this.#grid.get(location);
    actor?.removeSelfFromGrid();
    return actor;
  }

  /**
   * Lists the actors in row-major order, then gives each a turn if it is still in the grid.
   * To watch the turns, pass a function that calls `act()` itself.
   */
  step(giveTurn: (actor: Actor) => void = act): void {
    for (const actor of this.#grid.getActors()) {
      if (actor.getGrid() === this.#grid) giveTurn(actor);
    }
  }

  /** A line a row and a glyph a cell. An unbounded grid shows the part that is in use. */
  toString(): string {
    const grid = this.#grid;
    const inUse = grid.getOccupiedLocations();
    const lines = picture(grid.getNumRows(), grid.getNumCols(), inUse, (row, col) => {
      const actor = grid.get(new Location(row, col));
      return actor === null ? '·' : glyphOf(actor.constructor);
    });
    return lines.map((line) => line.join(' ')).join('\n');
  }
}

function act(actor: Actor): void {
  actor.act();
}
