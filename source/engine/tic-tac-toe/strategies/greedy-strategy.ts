import { Strategy } from '../strategy.js';
import type { TicTacToe } from '../tic-tac-toe.js';
import { blockingMoves, firstAvailable, winningMoves } from './tactics.js';

/** Looks one move ahead: wins if it can, blocks if it must, and otherwise plays anywhere. */
export class GreedyStrategy extends Strategy {
  override candidates(game: TicTacToe): readonly number[] {
    return firstAvailable(winningMoves(game), blockingMoves(game), game.legalMoves());
  }
}
