import { Color } from '../core/color.js';
import { Actor } from './actor.js';
import { Flower } from './flower.js';
import { Location } from './location.js';

/** Walks straight ahead, leaving flowers behind, and turns when something is in the way. */
export class Bug extends Actor {
  static override glyph = 'B';

  constructor(color: Color | null = Color.RED) {
    super();
    this.setColor(color);
  }

  override act(): void {
    if (this.canMove()) this.move();
    else this.turn();
  }

  /** Whether the cell ahead is on the grid, and empty or a flower. */
  canMove(): boolean {
    const grid = this.getGrid();
    if (grid === null) return false;
    const ahead = this.location.getAdjacentLocation(this.getDirection());
    if (!grid.isValid(ahead)) return false;
    const occupant = grid.get(ahead);
    return occupant === null || occupant instanceof Flower;
  }

  /** Goes ahead without looking: it crushes what is there, or walks off the edge. */
  move(): void {
    const grid = this.getGrid();
    if (grid === null) return;
    const origin = this.location;
    const ahead = origin.getAdjacentLocation(this.getDirection());
    if (grid.isValid(ahead)) this.moveTo(ahead);
    else this.removeSelfFromGrid();
    new Flower(this.getColor()).putSelfInGrid(grid, origin);
  }

  turn(): void {
    this.setDirection(this.getDirection() + Location.HALF_RIGHT);
  }
}
