import type { TicTacToe } from './tic-tac-toe.js';

/** A way of choosing moves. It sees only what any other user of `TicTacToe` sees. */
export abstract class Strategy {
  /**
   * The legal squares that it would be equally happy to play, at least one. Leaving the pick to
   * the caller is what lets a strategy's odds be computed exactly.
   */
  abstract candidates(game: TicTacToe): readonly number[];
}
