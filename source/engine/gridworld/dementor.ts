import { Color } from '../core/color.js';
import type { Actor } from './actor.js';
import { Critter } from './critter.js';
import { Flower } from './flower.js';
import type { Location } from './location.js';
import { Rock } from './rock.js';

/** Hunts one victim across the grid, clearing its path, and drains the victim's colour. */
export class Dementor extends Critter {
  static override glyph = 'D';

  #victim: Actor | null;

  constructor(victim: Actor | null = null) {
    super();
    this.#victim = victim;
    this.setColor(null);
  }

  override getActors(): Actor[] {
    return this.grid.getActors();
  }

  override processActors(actors: Actor[]): void {
    if (this.#victim?.getGrid() !== this.grid) this.#victim = this.#closestPrey(actors);
    if (this.#victim === null) {
      this.removeSelfFromGrid();
      return;
    }

    const inTheWay = this.grid.get(this.#cellToward(this.#victim));
    if (inTheWay === this.#victim) this.#victim.setColor(Color.WHITE);
    else if (inTheWay !== null) this.#clearAway(inTheWay);
  }

  override getMoveLocations(): Location[] | null {
    if (this.getGrid() === null) return null;
    if (this.#victim === null) return [];
    const next = this.#cellToward(this.#victim);
    const occupant = this.grid.get(next);
    return occupant === null || occupant === this.#victim ? [next] : [];
  }

  override selectMoveLocation(locations: Location[] | null): Location | null {
    return this.getGrid() === null ? null : (locations?.[0] ?? null);
  }

  override makeMove(location: Location | null): void {
    if (this.getGrid() === null || this.#victim === null) return;
    const target = this.#victim.location;
    if (location !== null && !location.equals(target)) this.moveTo(location);
    this.setDirection(this.location.getDirectionToward(target));
  }

  /** The first in the list wins a tie. */
  #closestPrey(actors: Actor[]): Actor | null {
    let closest: Actor | null = null;
    let shortest = Infinity;
    for (const actor of actors) {
      if (actor === this || isScenery(actor)) continue;
      const distance = this.#getDistance(actor.location);
      if (distance < shortest) [closest, shortest] = [actor, distance];
    }
    return closest;
  }

  #getDistance({ row, col }: Location): number {
    return Math.sqrt((row - this.location.row) ** 2 + (col - this.location.col) ** 2);
  }

  #cellToward(victim: Actor): Location {
    return this.location.getAdjacentLocation(this.location.getDirectionToward(victim.location));
  }

  #clearAway(actor: Actor): void {
    if (isScenery(actor)) {
      actor.removeSelfFromGrid();
      return;
    }
    const [refuge] = this.grid.getEmptyAdjacentLocations(actor.location);
    if (refuge) actor.moveTo(refuge);
  }

  /** @internal What a saved world keeps. */
  static saveState(dementor: Dementor): { victim: Actor | null } {
    return { victim: dementor.#victim };
  }

  /** @internal */
  static restoreState(dementor: Dementor, victim: Actor | null): void {
    dementor.#victim = victim;
  }
}

function isScenery(actor: Actor): boolean {
  return actor instanceof Rock || actor instanceof Flower;
}
