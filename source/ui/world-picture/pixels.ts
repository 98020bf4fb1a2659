import type { Rgb } from '../../terminal/style.js';
import type { Surface } from '../../terminal/surface.js';

const UNPAINTED = -1;

/** A picture with two pixels to a character, shown with half blocks. */
export class Pixels {
  readonly #width: number;
  readonly #colors: Int32Array;

  constructor({ width, height }: Surface) {
    this.#width = width;
    this.#colors = new Int32Array(width * height * 2).fill(UNPAINTED);
  }

  fill(x: number, y: number, width: number, height: number, color: Rgb): void {
    for (let row = y; row < y + height; row++) {
      const start = row * this.#width;
      this.#colors.fill(color, start + x, start + Math.min(x + width, this.#width));
    }
  }

  paint(surface: Surface, ground: Rgb): void {
    for (let line = 0; line < surface.height; line++) {
      for (let x = 0; x < this.#width; x++) {
        const top = this.#colors[2 * line * this.#width + x] ?? UNPAINTED;
        const bottom = this.#colors[(2 * line + 1) * this.#width + x] ?? UNPAINTED;
        if (top === UNPAINTED && bottom === UNPAINTED) continue;
        const background = bottom === UNPAINTED ? ground : bottom;
        if (top === bottom) surface.put(x, line, ' ', { background });
        else surface.put(x, line, '▀', { color: top === UNPAINTED ? ground : top, background });
      }
    }
  }
}
