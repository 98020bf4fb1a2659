import type { Actor } from './actor.js';
import { Critter } from './critter.js';
import type { Location } from './location.js';

/** Takes the colour of a neighbour in place of eating, and faces where it goes. */
export class ChameleonCritter extends Critter {
  static override glyph = 'M';

  override processActors(actors: Actor[]): void {
    if (actors.length > 0) this.setColor(this.random.pick(actors).getColor());
  }

  override makeMove(location: Location | null): void {
    if (location !== null) this.setDirection(this.location.getDirectionToward(location));
    super.makeMove(location);
  }
}
