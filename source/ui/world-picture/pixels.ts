import type { Rgb } from '../../terminal/style.js';
import type { Surface } from '../../terminal/surface.js';
import type { Drawing } from './sprites/drawing.js';

/** A picture in square pixels. Whatever is drawn outside it is dropped. */
export class Pixels {
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly colors: Int32Array;
  readonly #ground: Rgb;

  constructor(width: number, height: number, ground: Rgb) {
    this.width = width;
    this.height = height;
    this.colors = new Int32Array(width * height).fill(ground);
    this.#ground = ground;
  }

  fill(x: number, y: number, width: number, height: number, color: Rgb): void {
    const [left, right] = [Math.max(0, x), Math.min(x + width, this.width)];
    const bottom = Math.min(y + height, this.height);
    for (let row = Math.max(0, y); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        this.colors[row * this.width + column] = color;
      }
    }
  }

  stamp(x: number, y: number, { size, inks }: Drawing, colors: readonly Rgb[]): void {
    const [right, bottom] = [Math.min(size, this.width - x), Math.min(size, this.height - y)];
    for (let row = 0; row < bottom; row++) {
      for (let column = 0; column < right; column++) {
        const ink = inks[row * size + column];
        if (ink) this.colors[(y + row) * this.width + x + column] = colors[ink] as Rgb;
      }
    }
  }

  /** The other must fit. */
  paste(x: number, y: number, { width, height, colors }: Pixels): void {
    for (let row = 0; row < height; row++) {
      this.colors.set(colors.subarray(row * width, (row + 1) * width), (y + row) * this.width + x);
    }
  }

  /** Two pixels to a character, with half blocks. */
  paint(surface: Surface): void {
    const { colors, width } = this;
    const plain = { background: 0 };
    const split = { color: 0, background: 0 };
    for (let line = 0; 2 * line < this.height; line++) {
      for (let x = 0, at = 2 * line * width; x < width; x++, at++) {
        const top = colors[at] as Rgb;
        const bottom = colors[at + width] ?? this.#ground;
        if (top !== bottom) {
          split.color = top;
          split.background = bottom;
          surface.put(x, line, '▀', split);
        } else if (top !== this.#ground) {
          plain.background = top;
          surface.put(x, line, ' ', plain);
        }
      }
    }
  }
}
