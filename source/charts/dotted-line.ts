import { type Dot, paintBraille } from '../terminal/braille.js';
import type { Style } from '../terminal/style.js';
import type { Surface } from '../terminal/surface.js';

/** In cells, with fractions: (0.5, 0.5) is the middle of the top left one. */
interface Point {
  readonly x: number;
  readonly y: number;
}

/** Joins points with braille dots, eight to a cell, or in ASCII with full stops. */
export function paintDottedLine(
  surface: Surface,
  points: readonly Point[],
  style: Style,
  isAscii: boolean,
): void {
  paintBraille(surface, dotsAlong(points), style, isAscii ? '.' : undefined);
}

function* dotsAlong(points: readonly Point[]): Generator<Dot> {
  for (const [index, to] of points.entries()) {
    const from = points[index - 1] ?? to;
    const dots = Math.ceil(Math.max(2 * Math.abs(to.x - from.x), 4 * Math.abs(to.y - from.y)));
    for (let dot = 0; dot < dots; dot++) {
      const share = dot / dots;
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      yield [Math.floor(2 * x), Math.floor(4 * y)];
    }
  }
}
