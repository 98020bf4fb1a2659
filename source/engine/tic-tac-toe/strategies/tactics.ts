import { LINES, type Mark, opponentOf } from '../board.js';
import type { TicTacToe } from '../tic-tac-toe.js';

export function winningMoves(game: TicTacToe): number[] {
  return movesCompletingLine(game, game.turn);
}

export function blockingMoves(game: TicTacToe): number[] {
  return movesCompletingLine(game, opponentOf(game.turn));
}

/** The first list that has any squares in it. */
export function firstAvailable(...preferences: number[][]): number[] {
  return preferences.find((squares) => squares.length > 0) ?? [];
}

function movesCompletingLine(game: TicTacToe, mark: Mark): number[] {
  const completesLine = (move: number): boolean =>
    LINES.some((line) => line.every((square) => square === move || game.markAt(square) === mark));
  return game.legalMoves().filter(completesLine);
}
