import { Bug } from 'critter-tui';

/** Walks like a box bug, but each side is one cell longer than the last. */
export class SpiralBug extends Bug {
  static override glyph = '@';

  sideLength = 1;
  steps = 0;

  override act(): void {
    if (this.steps < this.sideLength && this.canMove()) {
      this.move();
      this.steps++;
    } else {
      this.turn();
      this.turn();
      this.steps = 0;
      this.sideLength++;
    }
  }
}
