import { describe, expect, test } from 'vitest';
import { Environment, Fish, Neighborhood, Simulation } from '../../../source/engine/fish/index.js';
import { at, pond } from '../../support/fish.js';
import { expectEvenOdds } from '../../support/odds.js';

test('a Position has four neighbours, equality by value, and prints with no space', () => {
  const here = at(3, 4);
  expect([here.north(), here.south(), here.east(), here.west(), here].join(' ')).toBe(
    '(2,4) (4,4) (3,5) (3,3) (3,4)',
  );
  expect([here.equals(at(3, 4)), here.equals(at(4, 3))]).toEqual([true, false]);
  expect(() => at(0.5, 1)).toThrow('A Position needs two whole numbers, not 0.5 and 1.');
});

describe('Neighborhood', () => {
  test.each([4, 8])('keeps %i positions in order, and ignores more', (capacity) => {
    const positions = Array.from({ length: 10 }, (_, index) => at(index, -index));
    const neighborhood = new Neighborhood(capacity);
    for (const position of positions) neighborhood.add(position);
    expect(neighborhood.size).toBe(capacity);
    expect(neighborhood.select(3)).toEqual(at(3, -3));
    expect([...neighborhood]).toEqual(positions.slice(0, capacity));
  });

  test.each([-1, 1, 0.5])('refuses to select number %s of one', (index) => {
    const neighborhood = new Neighborhood();
    neighborhood.add(at(0, 0));
    expect(() => neighborhood.select(index)).toThrow(`has no position number ${index}`);
  });
});

describe('a classic fish', () => {
  test.each([
    [4, '(0,1) (2,1) (1,2) (1,0)'],
    [8, '(0,1) (2,1) (1,2) (1,0) (0,2) (0,0) (2,2) (2,0)'],
  ])('lists %i neighbours in the order of the case study', (neighbors, expected) => {
    const [fish] = pond(3, 3, [[1, 1]], { neighbors }).school;
    expect([...fish.emptyNeighbors()].join(' ')).toBe(expected);
  });

  test('moves to any empty neighbour, each as likely as the next', () => {
    expectEvenOdds([at(0, 1), at(2, 1), at(1, 0)], (seed) => {
      const [fish] = pond(
        3,
        3,
        [
          [1, 1],
          [1, 2],
        ],
        { seed },
      ).school;
      fish.act();
      return fish.position;
    });
  });

  test('boxed in, stays and draws nothing', () => {
    const { environment, show } = pond(1, 2, [
      [0, 0],
      [0, 1],
    ]);
    const { state } = environment.random;
    new Simulation().run(environment, 3);
    expect([show(), environment.random.state]).toEqual(['AB', state]);
  });

  test('shows a letter for ids 1 to 26, and then a star', () => {
    const cells = Array.from({ length: 28 }, (_, col) => [0, col]);
    expect(pond(1, 28, cells).show()).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ**');
  });

  test.each([
    ['nextLocation', () => at(0, 3)],
    ['emptyNeighbors', () => ({ size: 1, select: () => at(0, 3) })],
  ])('obeys an override of %s', (method, override) => {
    const { environment, school, show } = pond(1, 4, [[0, 0]]);
    school[0][method] = override;
    new Simulation().step(environment);
    expect(show()).toBe('   A');
  });

  test('says so when it is in no environment', () => {
    expect(() => new Fish().act()).toThrow('This Fish is in no environment');
  });
});

describe('a step', () => {
  function turnsIn(environment) {
    const turns = [];
    new Simulation().step(environment, (fish) => turns.push(fish.id));
    return turns;
  }
  const cells = [
    [1, 0],
    [0, 2],
    [0, 1],
  ];

  test('goes in row-major order, or by id if that is set', () => {
    expect(turnsIn(pond(2, 3, cells).environment)).toEqual([3, 2, 1]);
    expect(turnsIn(pond(2, 3, cells, { order: 'id' }).environment)).toEqual([1, 2, 3]);
  });

  test('goes by id on an unbounded environment', () => {
    const environment = Environment.unbounded();
    for (const [row, col] of cells) environment.addFish(at(row - 5, col - 5));
    expect(turnsIn(environment)).toEqual([1, 2, 3]);
  });

  test('goes by id when the ids are far apart, too', () => {
    const { environment } = pond(1, 3, [[0, 2]], { order: 'id' });
    for (let count = 0; count < 100; count++) environment.removeFish(environment.addFish(at(0, 0)));
    environment.addFish(at(0, 0));
    expect(turnsIn(environment)).toEqual([1, 102]);
  });

  test('lets changes take effect at once', () => {
    const { environment, show } = pond(1, 3, [
      [0, 1],
      [0, 2],
    ]);
    new Simulation().step(environment);
    expect(show()).toBe('AB ');
  });

  test('skips the dead, and lets the newborn wait', () => {
    const { environment, school } = pond(1, 3, [
      [0, 0],
      [0, 1],
    ]);
    const turns = [];
    new Simulation().step(environment, (fish) => {
      turns.push(fish.id);
      environment.removeFish(school[1]);
      environment.addFish(at(0, 2));
    });
    expect(turns).toEqual([1]);
  });
});
