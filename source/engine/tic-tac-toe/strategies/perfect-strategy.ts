import { valueOfMove } from '../minimax.js';
import { Strategy } from '../strategy.js';
import type { TicTacToe } from '../tic-tac-toe.js';

const ANY_LOSS = -1;

/** Looks ahead to the end, so it never loses. Among wins it takes the quickest. */
export class PerfectStrategy extends Strategy {
  override candidates(game: TicTacToe): readonly number[] {
    const worth = (square: number): number => Math.max(valueOfMove(game, square), ANY_LOSS);
    const best = Math.max(...game.legalMoves().map(worth));
    return game.legalMoves().filter((square) => worth(square) === best);
  }
}
