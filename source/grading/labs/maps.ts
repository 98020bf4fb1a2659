import type { Cell } from '../../engine/core/geometry.js';

/** Two places for a map on an unbounded grid. */
export const ORIGIN: Cell = { row: 0, col: 0 };
export const FAR_NORTH_WEST: Cell = { row: -40, col: -25 };

/** A map too large to draw, empty but for the glyphs given. */
export function sparseMap(
  rows: number,
  cols: number,
  ...actors: (readonly [glyph: string, row: number, col: number])[]
): string[] {
  const cells = Array.from({ length: rows }, () => new Array<string>(cols).fill('·'));
  for (const [glyph, row, col] of actors) (cells[row] as string[])[col] = glyph;
  return cells.map((row) => row.join(' '));
}
