import { positionsFrom } from '../engine/tic-tac-toe/positions.js';
import { TicTacToe } from '../engine/tic-tac-toe/tic-tac-toe.js';
import type { Steps, Strategies } from './strategies.js';

/** Throws a `StrategyError` for the earliest position in which a strategy names no legal square. */
export function checkStrategy(strategies: Strategies, name: string): void {
  function* askEverywhere(): Steps<void> {
    for (const game of positionsFrom(new TicTacToe())) {
      if (!game.isOver) strategies.player(name)(game);
      yield;
    }
  }
  strategies.run([name], askEverywhere());
}
