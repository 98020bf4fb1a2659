import { COLUMN_LETTERS, ROWS, squareName } from '../../engine/tic-tac-toe/board.js';
import type { TicTacToe } from '../../engine/tic-tac-toe/tic-tac-toe.js';

/** The board with its labels, in plain ASCII. `empty` gives the character for an empty square. */
export function formatBoard(game: TicTacToe, empty: (square: number) => string = String): string {
  const rows = ROWS.map((squares, index) => {
    const cells = squares.map((square) => game.markAt(square) ?? empty(square));
    return `${index + 1}   ${cells.join(' | ')}`;
  });
  return `    ${[...COLUMN_LETTERS].join('   ')}\n${rows.join('\n   ---+---+---\n')}`;
}

/** `X b2, O a1, X c3`. */
export function formatMoves(moves: readonly number[]): string {
  return moves.map((square, index) => `${index % 2 ? 'O' : 'X'} ${squareName(square)}`).join(', ');
}
