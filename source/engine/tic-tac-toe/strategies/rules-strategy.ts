import { Strategy } from '../strategy.js';
import type { TicTacToe } from '../tic-tac-toe.js';
import { blockingMoves, firstAvailable, winningMoves } from './tactics.js';

const CENTRE = [5];
const CORNERS = [1, 3, 7, 9];
const SIDES = [2, 4, 6, 8];

/** Follows the playground rules of thumb. It never sees a fork coming. */
export class RulesStrategy extends Strategy {
  override candidates(game: TicTacToe): readonly number[] {
    const free = (squares: number[]): number[] =>
      game.legalMoves().filter((square) => squares.includes(square));
    return firstAvailable(
      winningMoves(game),
      blockingMoves(game),
      free(CENTRE),
      free(CORNERS),
      free(SIDES),
    );
  }
}
