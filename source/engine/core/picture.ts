import type { Cell } from './geometry.js';
import { MAX_SIDE } from './limits.js';

/**
 * A character for every cell, row by row. A side of −1 has no ends, and shows only the stretch
 * that is in use.
 */
export function picture(
  rows: number,
  cols: number,
  inUse: readonly Cell[],
  characterAt: (row: number, col: number) => string,
): string[][] {
  const rowIndexes = span(
    rows,
    inUse.map(({ row }) => row),
  );
  const colIndexes = span(
    cols,
    inUse.map(({ col }) => col),
  );
  return rowIndexes.map((row) => colIndexes.map((col) => characterAt(row, col)));
}

function span(side: number, inUse: readonly number[]): number[] {
  const first = side < 0 ? inUse.reduce((a, b) => Math.min(a, b), Infinity) : 0;
  const last = side < 0 ? inUse.reduce((a, b) => Math.max(a, b), -Infinity) : side - 1;
  return Array.from({ length: Math.min(last - first + 1, MAX_SIDE) }, (_, index) => first + index);
}
