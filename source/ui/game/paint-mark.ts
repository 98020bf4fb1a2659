import type { Mark } from '../../engine/tic-tac-toe/board.js';
import type { Rgb, Style } from '../../terminal/style.js';
import type { Surface } from '../../terminal/surface.js';
import type { Theme } from '../kit/theme.js';

/** By which halves of a cell are inked: neither, the top, the bottom, both. */
const HALF_BLOCKS = ' ▀▄█';
const SHARE_OF_SQUARE = 0.78;

/** Whether a point, measured from the middle of a mark, is inked. */
type Shape = (x: number, y: number, radius: number, stroke: number) => boolean;

const SHAPES: Readonly<Record<Mark, Shape>> = {
  X: (x, y, radius, stroke) =>
    Math.max(Math.abs(x), Math.abs(y)) < radius &&
    Math.abs(Math.abs(x) - Math.abs(y)) < stroke * 0.71,
  O: (x, y, radius, stroke) => Math.hypot(x, y) < radius && Math.hypot(x, y) > radius - stroke,
};

export function markColor(mark: Mark, theme: Theme): Rgb {
  return mark === 'X' ? theme.accent : theme.warning;
}

/** Draws a mark as large as its square allows, in pixels half a cell tall. */
export function paintMark(square: Surface, mark: Mark, style: Style, ascii: boolean): void {
  const { width, height } = square;
  const radius = Math.max(3, Math.round(height * SHARE_OF_SQUARE));
  const stroke = Math.max(1.2, radius * 0.38);
  const isInked = (x: number, y: number): boolean =>
    SHAPES[mark](x + 0.5 - width / 2, y + 0.5 - height, radius, stroke);

  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++) {
      const halves = Number(isInked(x, 2 * row)) + 2 * Number(isInked(x, 2 * row + 1));
      if (halves > 0) square.put(x, row, ascii ? mark : HALF_BLOCKS.charAt(halves), style);
    }
  }
}
