import type { Actor } from './actor.js';
import { Bug } from './bug.js';
import { Critter } from './critter.js';
import { Flower } from './flower.js';
import { Location } from './location.js';
import { Rock } from './rock.js';

/** How far a wizard can teleport when the grid has no edges. */
const REACH = 5;

/** Transmutes its neighbours, then teleports. */
export class WizardCritter extends Critter {
  static override glyph = 'W';

  override processActors(actors: Actor[]): void {
    for (const actor of actors) {
      const product = transmute(actor);
      if (product === null) continue;
      product.setColor(actor.getColor());
      product.setDirection(actor.getDirection());
      product.putSelfInGrid(this.grid, actor.location);
    }
  }

  override getMoveLocations(): Location[] {
    const { grid, location } = this;
    if (grid.getNumRows() > 0 && grid.getNumCols() > 0) return grid.getEmptyLocations();

    const locations: Location[] = [];
    for (let row = location.row - REACH; row <= location.row + REACH; row++) {
      for (let col = location.col - REACH; col <= location.col + REACH; col++) {
        const cell = new Location(row, col);
        if (grid.isValid(cell) && grid.get(cell) === null) locations.push(cell);
      }
    }
    return locations;
  }
}

/** What an actor becomes, or null if the spell has no hold on it. */
function transmute(actor: Actor): Actor | null {
  if (actor instanceof WizardCritter) return null;
  if (actor instanceof Bug) return new Flower();
  if (actor instanceof Critter) return new Rock();
  if (actor instanceof Rock) return new Bug();
  if (actor instanceof Flower) return new Critter();
  return null;
}
