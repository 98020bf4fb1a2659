import { Color } from '../core/color.js';
import type { Actor } from './actor.js';
import { actorsIn, locationsAt, turnLeftOrRight } from './bearings.js';
import { Critter } from './critter.js';
import { Location } from './location.js';

const IN_FRONT = [Location.AHEAD, Location.HALF_LEFT, Location.HALF_RIGHT];
const SIDEWAYS = [Location.LEFT, Location.RIGHT];

/** Eats what is in front of it, and walks sideways. */
export class CrabCritter extends Critter {
  static override glyph = 'K';

  constructor() {
    super();
    this.setColor(Color.RED);
  }

  override getActors(): Actor[] {
    return actorsIn(this, this.getLocationsInDirections(IN_FRONT));
  }

  override getMoveLocations(): Location[] {
    return this.getLocationsInDirections(SIDEWAYS).filter((cell) => this.grid.get(cell) === null);
  }

  override makeMove(location: Location | null): void {
    if (this.location.equals(location)) turnLeftOrRight(this);
    else super.makeMove(location);
  }

  /** The valid cells next to it, at these angles from the way it faces. */
  getLocationsInDirections(directions: readonly number[]): Location[] {
    return locationsAt(this, directions);
  }
}
