import type { Style } from './style.js';
import type { Surface } from './surface.js';

const BLANK = 0x2800;
/** A braille character is four rows of two dots, and each dot is a bit of its code. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** Two across and four down to a cell, from the top left. */
export type Dot = readonly [x: number, y: number];

/** Paints dots in braille or, given a stand-in, puts that in each cell that has any. */
export function paintBraille(
  surface: Surface,
  dots: Iterable<Dot>,
  style: Style,
  standIn?: string,
): void {
  const cells = new Map<number, number>();
  for (const [x, y] of dots) {
    const cell = (y >> 2) * surface.width + (x >> 1);
    cells.set(cell, (cells.get(cell) ?? 0) | (DOT_BITS[(y & 3) * 2 + (x & 1)] ?? 0));
  }
  for (const [cell, bits] of cells) {
    const glyph = standIn ?? String.fromCharCode(BLANK + bits);
    surface.put(cell % surface.width, cell / surface.width, glyph, style);
  }
}
