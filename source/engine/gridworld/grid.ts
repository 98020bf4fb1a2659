import { COMPASS, STEPS } from '../core/compass.js';
import type { Cell } from '../core/geometry.js';
import { MAX_ACTORS, PopulationLimitError } from '../core/limits.js';
import type { Observer } from '../core/observer.js';
import type { Random } from '../core/random.js';
import { pickSeed, seededRandom } from '../core/seeds.js';
import type { Actor } from './actor.js';
import { Location } from './location.js';

/**
 * Cells that hold one actor each. Actors put themselves in and take themselves out.
 * Every list is the caller's to keep, and neighbours are listed clockwise from north.
 */
export abstract class Grid {
  /** @internal The one source of chance for everything on this grid. */
  random: Random = seededRandom(pickSeed());
  /** @internal */
  observer: Observer<Actor> | null = null;
  /** @internal */
  nextId = 1;
  /** @internal */
  population = 0;

  /** −1 on an unbounded grid. */
  abstract getNumRows(): number;

  /** −1 on an unbounded grid. */
  abstract getNumCols(): number;

  abstract isValid(location: Location): boolean;

  /** The actor in a cell, or null when it is empty. The cell must be valid. */
  abstract get(location: Location): Actor | null;

  /** Every actor, in row-major order. */
  abstract getActors(): Actor[];

  /** Null when the grid is full. */
  abstract getRandomEmptyLocation(): Location | null;

  /** @internal As `get`, with no Location to make, and undefined for a cell outside the grid. */
  abstract peek(row: number, col: number): Actor | null | undefined;

  /** @internal Fills an empty cell. */
  abstract fill(location: Location, actor: Actor): void;

  /** @internal Empties a full cell. */
  abstract empty(location: Location): void;

  /** @internal */
  checkRoomAt(location: Location): void {
    if (this.population >= MAX_ACTORS && this.get(location) === null) {
      throw new PopulationLimitError();
    }
  }

  /** In row-major order. */
  getOccupiedLocations(): Location[] {
    return this.getActors().map((actor) => actor.location);
  }

  getValidAdjacentLocations(location: Location): Location[] {
    const adjacent = COMPASS.map((direction) => location.getAdjacentLocation(direction));
    return adjacent.filter((cell) => this.isValid(cell));
  }

  getEmptyAdjacentLocations({ row, col }: Location): Location[] {
    const locations: Location[] = [];
    for (let point = 0; point < 8; point++) {
      const step = STEPS[point] as Cell;
      if (this.peek(row + step.row, col + step.col) !== null) continue;
      locations.push(new Location(row + step.row, col + step.col));
    }
    return locations;
  }

  getOccupiedAdjacentLocations(location: Location): Location[] {
    return this.getNeighbors(location).map((actor) => actor.location);
  }

  getNeighbors({ row, col }: Location): Actor[] {
    const neighbors: Actor[] = [];
    for (let point = 0; point < 8; point++) {
      const step = STEPS[point] as Cell;
      const actor = this.peek(row + step.row, col + step.col) ?? null;
      if (actor !== null) neighbors.push(actor);
    }
    return neighbors;
  }
}
