import { Color } from '../core/color.js';
import { Actor } from './actor.js';

/** Darkens a little on every step. */
export class Flower extends Actor {
  static override glyph = '✿';

  constructor(color: Color | null = Color.PINK) {
    super();
    this.setColor(color);
  }

  override act(): void {
    const color = this.getColor();
    if (color === null || color.equals(Color.BLACK)) return;
    this.setColor(
      Color.shared(fade(color.getRed()), fade(color.getGreen()), fade(color.getBlue())),
    );
  }
}

function fade(channel: number): number {
  return ((channel * 19) / 20) | 0;
}
