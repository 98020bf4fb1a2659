import { expect, test } from 'vitest';
import {
  GreedyStrategy,
  PerfectStrategy,
  RandomStrategy,
  RulesStrategy,
  TicTacToe,
} from '../../../source/engine/tic-tac-toe/index.js';
import { positionsFrom } from '../../../source/engine/tic-tac-toe/positions.js';
import { gameOf } from '../../support/tic-tac-toe.js';

test.each([
  ['random plays anywhere', RandomStrategy, [1, 4, 2, 5], [3, 6, 7, 8, 9]],
  ['greedy wins before it blocks', GreedyStrategy, [1, 4, 2, 5], [3]],
  ['greedy blocks', GreedyStrategy, [1, 5, 2], [3]],
  ['greedy otherwise plays anywhere', GreedyStrategy, [1, 2], [3, 4, 5, 6, 7, 8, 9]],
  ['rules wins before it blocks', RulesStrategy, [1, 4, 2, 5], [3]],
  ['rules blocks before it takes the centre', RulesStrategy, [1, 9, 2], [3]],
  ['rules takes the centre', RulesStrategy, [1], [5]],
  ['rules takes a corner, even into a fork', RulesStrategy, [1, 5, 9], [3, 7]],
  ['rules takes a side last', RulesStrategy, [5, 1, 3, 7, 4, 6, 9], [2, 8]],
  ['perfect answers a corner with the centre', PerfectStrategy, [1], [5]],
  ['perfect avoids the fork', PerfectStrategy, [1, 5, 9], [2, 4, 6, 8]],
  ['perfect takes the quickest win', PerfectStrategy, [1, 2, 5, 3], [9]],
])('%s', (_, StrategyClass, moves, candidates) => {
  expect(new StrategyClass().candidates(gameOf(...moves))).toEqual(candidates);
});

test.each(['X', 'O'])('perfect loses no game as %s', (mark) => {
  const perfect = new PerfectStrategy();
  const movesIn = (game) => (game.turn === mark ? perfect.candidates(game) : game.legalMoves());
  const winners = [...positionsFrom(new TicTacToe(), movesIn)].map((game) => game.winner);
  expect(new Set(winners)).toEqual(new Set([null, mark]));
});
