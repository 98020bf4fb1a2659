import { type Actor, CrabCritter } from 'critter-tui';

/** Pushes each actor in front of it one cell further away, and eats those that cannot retreat. */
export class KingCrab extends CrabCritter {
  static override glyph = 'G';

  override processActors(actors: Actor[]): void {
    for (const actor of actors) {
      const away = this.location.getDirectionToward(actor.location);
      const retreat = actor.location.getAdjacentLocation(away);
      if (this.grid.isValid(retreat) && this.grid.get(retreat) === null) actor.moveTo(retreat);
      else actor.removeSelfFromGrid();
    }
  }
}
