import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../source/formats/input-error.js';
import { parseJson } from '../../source/formats/json.js';

test.each([
  [' \n', 'f is empty.'],
  ['{"a": 1\n"b": 2}', 'f, line 2: a comma is missing at "b".'],
  ['{"a": 1,\n}', 'line 2: a key in double quotes is missing, or a comma is one too many'],
  [
    '{\n“a”: 1}',
    'line 2: JSON needs a number, true, false, null or text in straight double quotes',
  ],
  ['{\n// note\n}', 'line 2: JSON allows no comments'],
  ['{"a": [1,\n2', 'line 2: the file ends before'],
  ['{}\n{}', 'line 2: the file should have ended'],
  ['{"a": {"a": 1},\n"\\u0061": 2}', 'f, line 2: the key "a" is given twice.'],
])('explains %j', (text, message) => {
  expect(() => parseJson(text, 'f')).toThrow(message);
});

test('refuses endless nesting and too many actors by the limit', () => {
  expect(() => parseJson('['.repeat(1e6), 'f')).toThrow('nested too deep');
  expect(() => parseJson(`[${'{},'.repeat(1e6)}{}]`, 'f')).toThrow('limit of 1,000,000 actors');
});

test('treats __proto__ as any other key', () => {
  const value = parseJson('{"__proto__": {"rows": 3}}', 'f');
  expect(Object.keys(value)).toEqual(['__proto__']);
  expect(value.rows).toBeUndefined();
});

test('reads any JSON, and gives a value or an input error once it is damaged', () => {
  const damage = fc.constantFrom('', ...'{}[]",:\\/-+.e0 \n\t\v\u00a0\u2028\ufeff');
  fc.assert(
    fc.property(fc.json({ maxDepth: 3 }), fc.nat(), damage, (text, at, character) => {
      expect(parseJson(text, 'f')).toEqual(JSON.parse(text));
      try {
        parseJson([...text].toSpliced(at % text.length, at % 2, character).join(''), 'f');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 2000 },
  );
});
