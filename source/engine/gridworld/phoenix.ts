import type { Actor } from './actor.js';
import { actorsIn, locationsAt, turnLeftOrRight } from './bearings.js';
import { Bug } from './bug.js';
import { Critter } from './critter.js';
import { Location } from './location.js';

const { AHEAD, HALF_LEFT, HALF_RIGHT, LEFT, RIGHT } = Location;
const SIGHT = [AHEAD, HALF_LEFT, HALF_RIGHT, LEFT, RIGHT];
const FLIGHT = [AHEAD, HALF_RIGHT, HALF_LEFT];

/** Flies forward, eats bugs, and is reborn whenever it is removed. */
export class Phoenix extends Critter {
  static override glyph = 'P';

  constructor() {
    super();
    this.setColor(null);
  }

  override getActors(): Actor[] {
    return actorsIn(this, locationsAt(this, SIGHT));
  }

  override processActors(actors: Actor[]): void {
    for (const actor of actors) {
      if (actor instanceof Bug) actor.removeSelfFromGrid();
    }
  }

  override getMoveLocations(): Location[] {
    return locationsAt(this, FLIGHT).filter((cell) => this.grid.get(cell) === null);
  }

  override makeMove(location: Location | null): void {
    if (this.location.equals(location)) {
      turnLeftOrRight(this);
      return;
    }
    if (location !== null) this.setDirection(this.location.getDirectionToward(location));
    super.makeMove(location);
  }

  override removeSelfFromGrid(): void {
    const { grid, location } = this;
    // Chosen while it still fills its own cell, which makes that cell the last resort.
    const nest = grid.getRandomEmptyLocation() ?? location;
    super.removeSelfFromGrid();
    if (grid.get(nest) === null) this.putSelfInGrid(grid, nest);
  }
}
