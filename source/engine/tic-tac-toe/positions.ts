import { SQUARES } from './board.js';
import type { TicTacToe } from './tic-tac-toe.js';

const DIGITS = { X: 1, O: 2 } as const;

/** The board as a number in base 3: the same for any order of moves that leads to it. */
export function positionKey(game: TicTacToe): number {
  return SQUARES.reduce((key, square) => {
    const mark = game.markAt(square);
    return key * 3 + (mark === null ? 0 : DIGITS[mark]);
  }, 0);
}

export function afterMove(game: TicTacToe, square: number): TicTacToe {
  const next = game.clone();
  next.play(square);
  return next;
}

/** Each position that `movesIn` can lead to from `start`, once, and those with fewer moves first. */
export function* positionsFrom(
  start: TicTacToe,
  movesIn: (game: TicTacToe) => readonly number[] = (game) => game.legalMoves(),
): Generator<TicTacToe> {
  // A Map's iterator also visits what is added on the way, so this is a queue without repeats.
  const found = new Map([[positionKey(start), start]]);
  for (const game of found.values()) {
    yield game;
    for (const square of game.isOver ? [] : movesIn(game)) {
      const next = afterMove(game, square);
      const key = positionKey(next);
      if (!found.has(key)) found.set(key, next);
    }
  }
}
