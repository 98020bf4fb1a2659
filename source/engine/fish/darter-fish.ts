import { Color } from '../core/color.js';
import { BreedingFish } from './breeding-fish.js';
import type { Position } from './position.js';

/** Darts two cells ahead when it can, one when it must, and turns about when it is blocked. */
export class DarterFish extends BreedingFish {
  static override glyph = 'D';

  constructor() {
    super();
    this.setColor(Color.YELLOW);
  }

  override move(): void {
    const next = this.nextLocation();
    if (next.equals(this.position)) this.setDirection(this.getDirection() + 180);
    else this.moveTo(next);
  }

  override nextLocation(): Position {
    const oneAhead = this.position.toward(this.getFacing());
    if (!this.environment.isEmpty(oneAhead)) return this.position;
    const twoAhead = oneAhead.toward(this.getFacing());
    return this.environment.isEmpty(twoAhead) ? twoAhead : oneAhead;
  }
}
