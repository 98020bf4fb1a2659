import { Strategy } from '../strategy.js';
import type { TicTacToe } from '../tic-tac-toe.js';

/** Plays anywhere. */
export class RandomStrategy extends Strategy {
  override candidates(game: TicTacToe): readonly number[] {
    return game.legalMoves();
  }
}
