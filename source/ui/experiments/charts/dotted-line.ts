import type { Style } from '../../../terminal/style.js';
import type { Surface } from '../../../terminal/surface.js';

const BLANK_BRAILLE = 0x2800;
/** A braille character is four rows of two dots, and each dot is a bit of its code. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** In cells, with fractions: (0.5, 0.5) is the middle of the top left one. */
export interface Point {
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
  const cells = new Map<number, number>();
  for (const { x, y } of dotsAlong(points)) {
    const cell = Math.floor(y) * surface.width + Math.floor(x);
    const bit = DOT_BITS[Math.floor((y % 1) * 4) * 2 + Math.floor((x % 1) * 2)] ?? 0;
    cells.set(cell, (cells.get(cell) ?? 0) | bit);
  }
  for (const [cell, bits] of cells) {
    const glyph = isAscii ? '.' : String.fromCharCode(BLANK_BRAILLE + bits);
    surface.put(cell % surface.width, cell / surface.width, glyph, style);
  }
}

function* dotsAlong(points: readonly Point[]): Generator<Point> {
  for (const [index, to] of points.entries()) {
    const from = points[index - 1] ?? to;
    const dots = Math.ceil(Math.max(2 * Math.abs(to.x - from.x), 4 * Math.abs(to.y - from.y)));
    for (let dot = 0; dot < dots; dot++) {
      const share = dot / dots;
      yield { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    }
  }
}
