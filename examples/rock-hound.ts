import { type Actor, Critter, Rock } from 'critter-tui';

/** Moves as any critter does, and eats nothing but rocks. */
export class RockHound extends Critter {
  static override glyph = 'H';

  rocksEaten = 0;

  override processActors(actors: Actor[]): void {
    for (const actor of actors) {
      if (actor instanceof Rock) {
        actor.removeSelfFromGrid();
        this.rocksEaten++;
      }
    }
  }
}
