import { expect, test } from 'vitest';
import { Random } from '../../../source/engine/core/random.js';
import { seededRandom } from '../../../source/engine/core/seeds.js';

// Printed by java.util.Random on OpenJDK 17.
test.each([
  [42, [0, 0, 0, 102948884, 79, 0.9420735430282128]],
  [-7, [2, 3, 0, 1119890478, 37, 0.8518782305056931]],
  [9007199254740991, [3, 1, 0, 1176895439, 169, 0.6007954689329611]],
])('seed %i draws what Java draws', (seed, expected) => {
  const random = new Random(seed);
  const ints = [10, 4, 1, 1_500_000_000, 256].map((n) => random.int(n));
  expect([...ints, random.double()]).toEqual(expected);
});

test('a copied state gives the same draws', () => {
  const [original, copy] = [new Random(1), new Random(2)];
  original.double();
  copy.state = original.state;
  expect(copy.double()).toBe(original.double());
});

test('neighbouring seeds start in every row of an 8×8 grid', () => {
  const rows = Array.from({ length: 100 }, (_, seed) => seededRandom(seed + 1).int(8));
  expect(new Set(rows).size).toBe(8);
});

test('impossible draws are refused by name', () => {
  expect(() => new Random(1).int(0)).toThrow('at least 1, not 0');
  expect(() => new Random(1).int(2.5)).toThrow('not 2.5');
  expect(() => new Random(1).pick([])).toThrow('empty list');
});
