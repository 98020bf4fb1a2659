import { expect, test } from 'vitest';
import { TicTacToe } from '../../../source/engine/tic-tac-toe/index.js';
import { positionsFrom } from '../../../source/engine/tic-tac-toe/positions.js';
import { gameOf } from '../../support/tic-tac-toe.js';

test('there are 5,478 positions, of which 958 are final', () => {
  const positions = [...positionsFrom(new TicTacToe())];
  const wonBy = (mark) => positions.filter((game) => game.isOver && game.winner === mark).length;
  expect(positions).toHaveLength(5478);
  expect([wonBy('X'), wonBy('O'), wonBy(null)]).toEqual([626, 316, 16]);
});

test('playing and undoing visits all 255,168 games', () => {
  const game = new TicTacToe();
  const results = { X: 0, O: 0, draw: 0 };
  const lengths = { 5: 0, 6: 0, 7: 0, 8: 0, 9: 0 };
  (function visit() {
    if (game.isOver) {
      results[game.winner ?? 'draw']++;
      lengths[game.moves.length]++;
    }
    for (const square of game.legalMoves()) {
      game.play(square);
      visit();
      game.undo();
    }
  })();
  expect(results).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
  expect(lengths).toEqual({ 5: 1440, 6: 5328, 7: 47_952, 8: 72_576, 9: 127_872 });
});

test('a won game names its winner and line', () => {
  const game = gameOf(1, 3, 2, 5, 9, 7);
  expect([game.isOver, game.winner, game.winningLine]).toEqual([true, 'O', [3, 5, 7]]);
  expect([game.markAt(1), game.markAt(3), game.markAt(4)]).toEqual(['X', 'O', null]);
});

test.each([
  [[5], 5, 'Square 5 (b2) is already taken by X.'],
  [[5], 0, 'There is no square 0'],
  [[5], 10, 'There is no square 10'],
  [[5], 1.5, 'There is no square 1.5'],
  [[5], '3', 'There is no square "3"'],
  [[1, 4, 2, 5, 3], 9, 'The game is over.'],
])('after %j, playing %j is refused and changes nothing', (moves, square, reason) => {
  const game = gameOf(...moves);
  expect(game.whyIllegal(square)).toContain(reason);
  expect(() => game.play(square)).toThrow(reason);
  expect([game.moves, game.turn]).toEqual([moves, 'O']);
});

test('undo returns the square, or null on an empty board', () => {
  const game = gameOf(5);
  expect([game.undo(), game.undo(), game.turn]).toEqual([5, null, 'X']);
});

test('neither a copy nor a returned list can alter the game', () => {
  const game = gameOf(1, 4, 2, 5, 3);
  game.clone().undo();
  game.moves.pop();
  game.winningLine.pop();
  expect([game.moves, game.markAt(3), game.winningLine]).toEqual([[1, 4, 2, 5, 3], 'X', [1, 2, 3]]);
});
