import { expect, test } from 'vitest';
import { exactMoves } from '../../../source/worlds/walk/exact-moves.js';
import { builtInScene, sceneOf } from '../../support/worlds.js';

const exactFor = (rows, cols, steps = Infinity) =>
  exactMoves(builtInScene('walk', { rows, cols }), steps);

test.each([
  [1, 1, 0, 0],
  [1, 2, 1 / 3, 2 / 3],
  [2, 2, 1, Math.SQRT2],
  [3, 3, 41 / 18, 2.844206],
  [5, 5, 5.667692, 6.763344],
  [10, 10, 19.040365, 23.02474],
  [50, 50, 378.937821, 488.347309],
])('a walk on %i×%i has the known mean and spread', (rows, cols, mean, sd) => {
  expect(exactFor(rows, cols).mean).toBeCloseTo(mean, 6);
  expect(exactFor(rows, cols).sd).toBeCloseTo(sd, 6);
});

test.each([
  [1, 1],
  [1, 6],
  [4, 7],
  [9, 9],
])('the distribution on %i×%i is what spreading the chance cell by cell gives', (rows, cols) => {
  const exact = exactFor(rows, cols);
  let grid = Array.from({ length: rows }, () => Array(cols).fill(1 / (rows * cols)));
  const at = (row, col) => grid[row]?.[col] ?? 0;
  for (let moves = 0; moves < 80; moves++) {
    const alive = grid.flat().reduce((sum, chance) => sum + chance);
    expect(exact.chanceOfAtLeast(moves)).toBeCloseTo(alive, 12);
    grid = grid.map((line, r) =>
      line.map((_, c) => (at(r - 1, c) + at(r + 1, c) + at(r, c - 1) + at(r, c + 1)) / 4),
    );
  }
});

test('the largest grid agrees with the torsion constant of a square, 0.140577', () => {
  const exact = exactFor(4000, 4000);
  expect(exact.mean / 4002 ** 2).toBeCloseTo(0.140577, 5);
  // One step falls off from a side's worth of cells.
  expect(exact.chanceOfAtLeast(1)).toBeCloseTo(1 - 1 / 4000, 9);
});

test('there is no theory for a walk that may be cut short', () => {
  expect(exactFor(10, 10, 50)).toBeUndefined();
  expect(exactFor(10, 10, 5000).mean).toBeCloseTo(19.040365, 6);
});

test('there is no theory for a critter that a file has placed', () => {
  const file = { kind: 'walk', rows: 5, cols: 5 };
  const actors = [{ type: 'critter', row: 2, col: 2 }];
  expect(exactMoves(sceneOf({ ...file, actors }), Infinity)).toBeUndefined();
  expect(exactMoves(sceneOf(file), Infinity).mean).toBeCloseTo(5.667692, 6);
});
