// The shape of the board. Squares are numbered in reading order:
//
//      a b c
//   1  1 2 3
//   2  4 5 6
//   3  7 8 9

export const MARKS = ['X', 'O'] as const;
export type Mark = (typeof MARKS)[number];

export type Line = readonly [number, number, number];

export const SIDE = 3;
export const SQUARES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const COLUMN_LETTERS = 'abc';

export const ROWS: readonly Line[] = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];

export const LINES: readonly Line[] = [
  ...ROWS,
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
];

export function opponentOf(mark: Mark): Mark {
  return mark === 'X' ? 'O' : 'X';
}

/** Rows and columns count from 1, as they do for a player. */
export function squareAt(row: number, col: number): number {
  return (row - 1) * SIDE + col;
}

export function placeOf(square: number): { row: number; col: number } {
  return { row: Math.ceil(square / SIDE), col: ((square - 1) % SIDE) + 1 };
}

/** Square 3 is `c1`. */
export function squareName(square: number): string {
  const { row, col } = placeOf(square);
  return `${COLUMN_LETTERS.charAt(col - 1)}${row}`;
}
