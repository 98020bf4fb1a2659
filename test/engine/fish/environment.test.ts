import { describe, expect, test } from 'vitest';
import { Display, Environment, MatrixStorage } from '../../../source/engine/fish/index.js';
import { at, pond } from '../../support/fish.js';

test('a cell is empty if it is inside and holds no fish', () => {
  const { environment } = pond(2, 3, [[0, 0]]);
  expect([environment.numRows, environment.numCols]).toEqual([2, 3]);
  expect(environment.isEmpty(at(1, 2))).toBe(true);
  for (const cell of [at(0, 0), at(-1, 1), at(1, -1), at(2, 0), at(0, 3)]) {
    expect(environment.isEmpty(cell), String(cell)).toBe(false);
  }
});

test('ids count from 1, and are never reused', () => {
  const { environment, school } = pond(1, 2, [
    [0, 0],
    [0, 1],
  ]);
  environment.removeFish(school[1]);
  expect(environment.addFish(at(0, 1)).id).toBe(3);
  expect([environment.fishCreated, environment.fishAlive]).toEqual([3, 2]);
});

test('addFish refuses a taken or outside cell, or a fish twice, and uses no id', () => {
  const { environment, school } = pond(1, 2, [[0, 0]]);
  expect(() => environment.addFish(at(0, 0))).toThrow('at (0,0), which is taken');
  expect(() => environment.addFish(at(0, 2))).toThrow('at (0,2), which is outside');
  expect(() => environment.addFish(at(0, 1), school[0])).toThrow('already in an environment');
  expect(environment.fishCreated).toBe(1);
});

test("the list of all fish is the caller's to keep", () => {
  const { environment } = pond(1, 2, [[0, 0]]);
  environment.allFish().pop();
  expect(environment.allFish()).toHaveLength(1);
});

test('an unbounded environment refuses a matrix', () => {
  expect(() => Environment.unbounded({ storage: new MatrixStorage(2, 2) })).toThrow(/bounded/);
});

describe('update', () => {
  const twoFish = () =>
    pond(1, 4, [
      [0, 0],
      [0, 1],
    ]);

  test.each([
    [at(0, 3), ' B A'],
    [at(0, 0), 'AB  '],
  ])('stores the fish at %s, and empties the old cell if that differs', (destination, after) => {
    const { environment, school, show } = twoFish();
    school[0].position = destination;
    environment.update(at(0, 0), school[0]);
    expect(show()).toBe(after);
    expect(environment.fishAt(destination)).toBe(school[0]);
  });

  test.each([
    [at(0, 1), at(0, 2), 'was not at (0,1)'],
    [at(0, 3), at(0, 2), 'was not at (0,3)'],
    [at(5, 5), at(0, 2), 'was not at (5,5)'],
    [at(0, 0), at(0, 1), 'cannot swim to (0,1), which is taken'],
    [at(0, 0), at(0, 4), 'cannot swim to (0,4), which is outside the environment'],
  ])('from %s to %s is an illegal fish move, and nothing changes', (from, to, cause) => {
    const { environment, school, show } = twoFish();
    school[0].position = to;
    expect(() => environment.update(from, school[0])).toThrow(
      `illegal fish move: Fish 1 at (0,0) ${cause}.`,
    );
    expect([show(), school[0].position]).toEqual(['AB  ', at(0, 0)]);
  });
});

describe('Display', () => {
  test('gives a line a row and a character a cell, and changes nothing', () => {
    const { environment, show } = pond(3, 3, [
      [2, 0],
      [0, 1],
    ]);
    const { state } = environment.random;
    expect([show(), show(), environment.random.state]).toEqual([
      ' B \n   \nA  ',
      ' B \n   \nA  ',
      state,
    ]);
  });

  test('shows the part of an unbounded environment that is in use', () => {
    const environment = Environment.unbounded();
    environment.addFish(at(-3, -1));
    environment.addFish(at(-2, 1));
    expect(new Display().show(environment)).toBe('A  \n  B');
  });
});
