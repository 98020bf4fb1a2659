import type { Style } from '../terminal/style.js';
import type { Surface } from '../terminal/surface.js';

const BLANK = 0x2800;
/** A braille character is four rows of two dots, and each dot is a bit of its code. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** In cells, with fractions: (0.5, 0.5) is the middle of the top left one. */
export interface ChartPoint {
  readonly x: number;
  readonly y: number;
}

interface DottedLine {
  readonly points: readonly ChartPoint[];
  readonly style: Style;
  /** Shown in place of braille. */
  readonly standIn?: string;
}

/** Joins each line's points with braille dots. Lines that share cells take turns, so all show. */
export function paintDottedLines(surface: Surface, lines: readonly DottedLine[]): void {
  const claims = new Map<number, { line: DottedLine; bits: number }[]>();
  for (const line of lines) {
    for (const [cell, bits] of cellsAlong(line.points, surface.width)) {
      claims.set(cell, [...(claims.get(cell) ?? []), { line, bits }]);
    }
  }
  for (const [cell, rivals] of claims) {
    const x = cell % surface.width;
    const claim = rivals[x % rivals.length];
    if (!claim) continue;
    const { style, standIn = String.fromCharCode(BLANK + claim.bits) } = claim.line;
    surface.put(x, cell / surface.width, standIn, style);
  }
}

/** The dots of each cell that a line crosses. */
function cellsAlong(points: readonly ChartPoint[], width: number): Map<number, number> {
  const cells = new Map<number, number>();
  for (const [index, to] of points.entries()) {
    const from = points[index - 1] ?? to;
    const dots = Math.ceil(Math.max(2 * Math.abs(to.x - from.x), 4 * Math.abs(to.y - from.y)));
    for (let dot = 0; dot <= dots; dot++) {
      const share = dot / (dots || 1);
      const x = Math.floor(2 * (from.x + (to.x - from.x) * share));
      const y = Math.floor(4 * (from.y + (to.y - from.y) * share));
      const cell = (y >> 2) * width + (x >> 1);
      cells.set(cell, (cells.get(cell) ?? 0) | (DOT_BITS[(y & 3) * 2 + (x & 1)] ?? 0));
    }
  }
  return cells;
}
