import { Actor } from './actor.js';
import type { Location } from './location.js';
import { Rock } from './rock.js';

/**
 * Takes its turn in five phases. A subclass overrides the phases, not `act`, and keeps the
 * promise that each one makes.
 */
export class Critter extends Actor {
  static override glyph = 'C';

  override act(): void {
    if (this.getGrid() === null) return;
    const actors = this.getActors();
    this.processActors(actors);
    const locations = this.getMoveLocations();
    const location = this.selectMoveLocation(locations);
    this.makeMove(location);
  }

  /** The actors to deal with: its neighbours. Promise: no actor changes. */
  getActors(): Actor[] {
    return this.grid.getNeighbors(this.location);
  }

  /**
   * Eats those that are neither rocks nor critters.
   * Promise: only it and these actors change, though new ones may be added, and it stays put.
   */
  processActors(actors: Actor[]): void {
    for (const actor of actors) {
      if (!(actor instanceof Rock || actor instanceof Critter)) actor.removeSelfFromGrid();
    }
  }

  /** Where it could go: the empty cells next to it. Promise: no actor changes. */
  getMoveLocations(): Location[] | null {
    return this.grid.getEmptyAdjacentLocations(this.location);
  }

  /**
   * Picks one at random, or its own cell when there are none.
   * Promise: the result is one of them, its own cell or null, and no actor changes.
   */
  selectMoveLocation(locations: Location[] | null): Location | null {
    return locations?.length ? this.random.pick(locations) : this.location;
  }

  /**
   * Goes there; null takes it off the grid.
   * Promise: it ends at that location, and only actors at its old and new cells change.
   */
  makeMove(location: Location | null): void {
    if (location === null) this.removeSelfFromGrid();
    else this.moveTo(location);
  }
}
