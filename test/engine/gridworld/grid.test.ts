import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ActorWorld,
  BoundedGrid,
  Rock,
  UnboundedGrid,
} from '../../../source/engine/gridworld/index.js';
import { at, layout } from '../../support/gridworld.js';
import { expectEvenOdds } from '../../support/odds.js';

describe.each([true, false])('a grid, bounded: %s', (isBounded) => {
  test('lists adjacent cells clockwise from north', () => {
    const { grid, get } = layout('o.o .Co oo.', { isBounded });
    const [n, ne, e, se] = [at(0, 1), at(0, 2), at(1, 2), at(2, 2)];
    const [s, sw, w, nw] = [at(2, 1), at(2, 0), at(1, 0), at(0, 0)];
    expect(grid.getValidAdjacentLocations(at(1, 1))).toEqual([n, ne, e, se, s, sw, w, nw]);
    expect(grid.getEmptyAdjacentLocations(at(1, 1))).toEqual([n, se, w]);
    expect(grid.getOccupiedAdjacentLocations(at(1, 1))).toEqual([ne, e, s, sw, nw]);
    expect(grid.getNeighbors(at(1, 1))[0]).toBe(get(0, 2));
  });

  test('lists occupied cells in row-major order, whatever the order of arrival', () => {
    const cell = fc.tuple(fc.nat(69), fc.nat(69));
    fc.assert(
      fc.property(
        fc.uniqueArray(cell, { selector: String, maxLength: 60, size: 'max' }),
        (cells) => {
          const world = new ActorWorld(isBounded ? new BoundedGrid(70, 70) : new UnboundedGrid());
          for (const [row, col] of cells) world.add(at(row, col), new Rock());
          for (const [row, col] of cells.slice(0, 10)) world.remove(at(row, col));
          const left = cells.slice(10).sort(([a, b], [c, d]) => a * 70 + b - (c * 70 + d));
          expect(world.getGrid().getOccupiedLocations()).toEqual(
            left.map(([row, col]) => at(row, col)),
          );
        },
      ),
    );
  });

  test.each([
    'getOccupiedLocations',
    'getActors',
    'getValidAdjacentLocations',
    'getEmptyAdjacentLocations',
    'getOccupiedAdjacentLocations',
    'getNeighbors',
  ])("the list from %s is the caller's to keep", (method) => {
    const { grid } = layout('Co ..', { isBounded });
    const taken = grid[method](at(0, 0)).splice(0);
    expect(taken).not.toEqual([]);
    expect(grid[method](at(0, 0))).toEqual(taken);
  });
});

describe('BoundedGrid', () => {
  test('has edges, and nothing wraps', () => {
    const { grid } = layout('..o o..');
    expect([grid.getNumRows(), grid.getNumCols()]).toEqual([2, 3]);
    expect([at(-1, 0), at(0, -1), at(2, 0), at(0, 3)].some((cell) => grid.isValid(cell))).toBe(
      false,
    );
    expect(grid.getValidAdjacentLocations(at(0, 2))).toEqual([at(1, 2), at(1, 1), at(0, 1)]);
    expect(grid.getEmptyAdjacentLocations(at(1, 2))).toEqual([at(1, 1), at(0, 1)]);
    expect(grid.getNeighbors(at(0, 2))).toEqual([]);
    expect(() => grid.get(at(0, 3))).toThrow('(0, 3) is outside the 2×3 grid');
  });

  test.each([
    [0, 5],
    [5, -1],
    [2.5, 2],
    [4001, 1],
  ])('cannot be %s by %s', (rows, cols) => {
    expect(() => new BoundedGrid(rows, cols)).toThrow(/from 1 to 4000/);
  });

  test("its list of empty cells is the caller's to keep, and follows changes", () => {
    const { grid, get } = layout('C..');
    grid.getEmptyLocations().reverse().pop();
    get(0, 0).moveTo(at(0, 1));
    expect(grid.getEmptyLocations()).toEqual([at(0, 0), at(0, 2)]);
  });

  test('a random empty cell is uniform on a crowded grid', () => {
    const { grid } = layout(`.${'o'.repeat(30)}.. ${'o'.repeat(32)}.`);
    expectEvenOdds([at(0, 0), at(0, 31), at(0, 32), at(1, 32)], () =>
      grid.getRandomEmptyLocation(),
    );
  });

  test('and on a roomy one', () => {
    const { grid } = layout([...'.o..'].map((letter) => letter.repeat(200)).join(' '));
    expectEvenOdds([0, 2, 3], () => grid.getRandomEmptyLocation().row);
    expectEvenOdds([0, 1, 2, 3], () => Math.floor(grid.getRandomEmptyLocation().col / 50));
  });

  test('and null on a full one', () => {
    expect(layout('oo').grid.getRandomEmptyLocation()).toBeNull();
  });
});

describe('UnboundedGrid', () => {
  test('reports -1 rows and columns, and has negative cells', () => {
    const { grid, get } = layout('Co', { isBounded: false });
    get(0, 1).moveTo(at(-7, -9));
    expect([grid.getNumRows(), grid.getNumCols(), grid.isValid(at(-7, -9))]).toEqual([
      -1,
      -1,
      true,
    ]);
    expect(grid.getOccupiedLocations()).toEqual([at(-7, -9), at(0, 0)]);
  });

  test('each coordinate of a random cell is 10 times a normal draw, cut toward zero', () => {
    const { grid } = layout('.', { isBounded: false });
    const cells = Array.from({ length: 10_000 }, () => grid.getRandomEmptyLocation());
    const values = cells.flatMap(({ row, col }) => [row, col]);
    const share = (isIn) => values.filter(isIn).length / values.length;
    // From the normal table: P(|z| < 0.1), P(|z| < 1) and P(z ≥ 2).
    expect(share((value) => value === 0)).toBeCloseTo(0.0797, 2);
    expect(share((value) => Math.abs(value) < 10)).toBeCloseTo(0.6827, 1);
    expect(share((value) => value >= 20)).toBeCloseTo(0.0228, 2);
  });

  test('a random cell is found even when a crowd covers the bell curve', () => {
    const world = new ActorWorld(new UnboundedGrid(), 1);
    for (let row = -70; row <= 70; row++) {
      for (let col = -70; col <= 70; col++) world.add(at(row, col), new Rock());
    }
    const { row, col } = world.getGrid().getRandomEmptyLocation();
    expect(Math.max(Math.abs(row), Math.abs(col))).toBeGreaterThan(70);
  });
});
