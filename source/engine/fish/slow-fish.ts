import { Color } from '../core/color.js';
import { BreedingFish } from './breeding-fish.js';
import type { Position } from './position.js';

/** Swims as other fish do, but only now and then. */
export class SlowFish extends BreedingFish {
  static override glyph = 'S';

  constructor() {
    super();
    this.setColor(Color.RED);
  }

  override nextLocation(): Position {
    const isMoving = this.random.double() < this.environment.settings.slowMoveChance;
    return isMoving ? super.nextLocation() : this.position;
  }
}
