import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../source/formats/input-error.js';
import { readMove } from '../../../source/formats/tic-tac-toe/move.js';
import { gameOf } from '../../support/tic-tac-toe.js';

const WAYS_TO_SAY_C1 = 'c1|C1|1c|c 1|c,1|1 3|1,3|1, 3|(1, 3)|1-3|13|3|  ( c , 1 ) |ｃ１';

test.each(WAYS_TO_SAY_C1.split('|'))('%j is the top right square', (typed) => {
  expect(readMove(typed, gameOf())).toBe(3);
});

test.each([
  ['already taken by X', ['b2', '5', '22']],
  ['off the board', ['d1', 'a4', '4 1', '14', '123', '-1', '1,-2']],
  ['rows and columns count from 1', ['0', 'a0', '0 1', '1,0', '00']],
  ['Cannot read', ['aa', 'a1b', '1 2 3', '1.5', '(1, 3', 'c']],
  ['No move was given', ['', '  ']],
])('says "%s" of %j', (reason, texts) => {
  for (const typed of texts) expect(() => readMove(typed, gameOf(5))).toThrow(reason);
});

test('a move after the end is refused as that', () => {
  expect(() => readMove('9', gameOf(1, 4, 2, 5, 3))).toThrow('The game is over.');
});

test('any text is a legal square or an InputError', () => {
  const game = gameOf(5);
  const attempt = (typed) => {
    try {
      return game.legalMoves().includes(readMove(typed, game));
    } catch (error) {
      return error instanceof InputError;
    }
  };
  const text = fc.string({ unit: fc.constantFrom(...'abcd01239 ,-()'), maxLength: 5 });
  fc.assert(fc.property(text, attempt), { numRuns: 2000 });
});
