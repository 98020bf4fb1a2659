import { Color } from '../core/color.js';
import { Actor } from './actor.js';

/** Stands in the way, and does nothing else. */
export class Rock extends Actor {
  static override glyph = '●';

  constructor(color: Color | null = Color.BLACK) {
    super();
    this.setColor(color);
  }

  override act(): void {}
}
