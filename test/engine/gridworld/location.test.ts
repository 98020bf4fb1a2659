import { expect, test } from 'vitest';
import { Color, Location } from '../../../source/engine/gridworld/index.js';
import { at } from '../../support/gridworld.js';

test('a location has a row and a column, and prints them', () => {
  const location = at(3, -4);
  expect([location.row, location.col, location.getRow(), location.getCol()]).toEqual([
    3, -4, 3, -4,
  ]);
  expect(String(at(3, 4))).toBe('(3, 4)');
});

test('equality is by value', () => {
  expect([at(1, 2), at(2, 1), null].map((other) => at(1, 2).equals(other))).toEqual([
    true,
    false,
    false,
  ]);
});

test('the order is by row, then by column', () => {
  const others = [at(0, 9), at(1, 1), at(1, 2), at(1, 7), at(5, 0)];
  expect(others.map((other) => at(1, 2).compareTo(other))).toEqual([1, 1, 0, -1, -1]);
});

test('the constants', () => {
  expect({ ...Location }).toEqual({
    ...{ NORTH: 0, NORTHEAST: 45, EAST: 90, SOUTHEAST: 135 },
    ...{ SOUTH: 180, SOUTHWEST: 225, WEST: 270, NORTHWEST: 315 },
    ...{ AHEAD: 0, HALF_RIGHT: 45, HALF_LEFT: -45, RIGHT: 90, LEFT: -90 },
    ...{ HALF_CIRCLE: 180, FULL_CIRCLE: 360 },
  });
});

test.each([
  [22, at(-1, 0)],
  [23, at(-1, 1)],
  [-22, at(-1, 0)],
  [-23, at(-1, -1)],
  [810, at(0, 1)],
])('%i degrees from the origin lies %s, with no check of bounds', (direction, expected) => {
  expect(at(0, 0).getAdjacentLocation(direction)).toEqual(expected);
});

test('the direction toward the same cell is east', () => {
  expect(at(2, 2).getDirectionToward(at(2, 2))).toBe(90);
});

test.each([
  [1.5, 0],
  [0, Number.NaN],
  ['1', 2],
  [1, undefined],
])('(%s, %s) is no location', (row, col) => {
  const given = typeof row === 'string' ? `"${row}"` : row;
  expect(() => at(row, col)).toThrow(
    `A Location needs two whole numbers, not ${given} and ${col}.`,
  );
});

test('a colour has three channels, and equality by value', () => {
  const color = new Color(1, 2, 255);
  expect([color.getRed(), color.getGreen(), color.getBlue(), `${color}`]).toEqual([
    1,
    2,
    255,
    '#0102ff',
  ]);
  expect([new Color(1, 2, 255), Color.BLUE, null].map((other) => color.equals(other))).toEqual([
    true,
    false,
    false,
  ]);
  for (const bad of [-1, 256, 0.5]) expect(() => new Color(0, bad, 0)).toThrow(/from 0 to 255/);
});
