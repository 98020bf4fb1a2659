import { positionsFrom } from '../engine/tic-tac-toe/positions.js';
import { TicTacToe } from '../engine/tic-tac-toe/tic-tac-toe.js';
import type { Roster, Steps } from './strategies.js';

/** Throws a `StrategyError` for the earliest position in which a strategy names no legal square. */
export function checkStrategy(roster: Roster, name: string): void {
  function* askEverywhere(): Steps<void> {
    for (const game of positionsFrom(new TicTacToe())) {
      if (!game.isOver) roster.player(name)(game);
      yield;
    }
  }
  roster.run(askEverywhere());
}
