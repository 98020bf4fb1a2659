import { describe, expect, test } from 'vitest';
import { Critter, Grid } from '../../../source/engine/walk/index.js';
import { expectEvenOdds } from '../../support/odds.js';

describe('Grid', () => {
  test('holds spaces, and one C where it was last told', () => {
    const grid = new Grid(2, 3);
    expect(grid.toString()).toBe('   \n   ');
    grid.updateLocation(2, 0);
    expect(grid.toString()).toBe('  C\n   ');
    grid.updateLocation(0, 1);
    expect(grid.toString()).toBe('   \nC  ');
  });

  test('refuses a cell outside it, and keeps its C', () => {
    const grid = new Grid(1, 2);
    grid.updateLocation(0, 0);
    expect(() => grid.updateLocation(0, 1)).toThrow('outside the 1×2 grid');
    expect(grid.toString()).toBe('C ');
  });

  test.each([0, -3, 2.5, 4001])('refuses a side of %s', (side) => {
    expect(() => new Grid(side, 1)).toThrow(/whole numbers from 1/);
  });
});

describe('Critter', () => {
  test('starts on any cell, even from neighbouring seeds', () => {
    expectEvenOdds(['0 0', '1 0', '2 0', '0 1', '1 1', '2 1'], (seed) => {
      const { x, y } = new Critter(new Grid(2, 3), seed);
      return `${x} ${y}`;
    });
  });

  test('picks the four ways with equal chance', () => {
    expectEvenOdds(['north', 'south', 'east', 'west'], (seed) =>
      new Critter(new Grid(3, 3), seed).step(),
    );
  });

  test('moves the way that it picked, counts the move and tells the grid, until it steps off', () => {
    const offsets = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };
    for (let seed = 1; seed <= 50; seed++) {
      const grid = new Grid(4, 6);
      const critter = new Critter(grid, seed);
      let { x, y } = critter;
      let steps = 0;
      for (; x >= 0 && x < 6 && y >= 0 && y < 4; steps++) {
        expect([critter.x, critter.y, critter.moves, critter.isSquashed]).toEqual([
          x,
          y,
          steps,
          false,
        ]);
        expect(grid.toString().replaceAll('\n', '')).toBe('C'.padStart(y * 6 + x + 1).padEnd(24));
        const [dx, dy] = offsets[critter.step()];
        [x, y] = [x + dx, y + dy];
      }
      expect([critter.isSquashed, critter.moves]).toEqual([true, steps - 1]);
    }
  });

  test('on 1×1 it is squashed after 0 moves, and can go no further', () => {
    const grid = new Grid(1, 1);
    const critter = new Critter(grid);
    critter.step();
    expect([critter.isSquashed, critter.moves, grid.toString()]).toEqual([true, 0, ' ']);
    expect(() => critter.step()).toThrow('its walk is over');
  });
});
