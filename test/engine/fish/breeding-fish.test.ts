// The order of the draws is held by reference.test.ts. Here the chances are 0 or 1.
import { expect, test } from 'vitest';
import {
  BreedingFish,
  Color,
  DarterFish,
  Simulation,
  SlowFish,
} from '../../../source/engine/fish/index.js';
import { at, pond } from '../../support/fish.js';
import { expectEvenOdds } from '../../support/odds.js';

const CALM = { rules: 'breeding', breedChance: 0, deathChance: 0 };

/** One fish in the middle of a 5×5 environment, among others that never act. */
function middleOfPond(Class, direction, settings = {}, others = []) {
  const { environment } = pond(5, 5, others, { ...CALM, ...settings });
  const fish = new Class();
  fish.setDirection(direction);
  environment.addFish(at(2, 2), fish);
  return fish;
}

function afterTurn(fish) {
  fish.act();
  return `${fish.position} ${fish.getDirection()}`;
}

test.each([
  [44, 0],
  [45, 90],
  [134, 90],
  [225, 270],
  [314, 270],
  [315, 0],
])('heading %i faces %i', (heading, facing) => {
  expect(middleOfPond(BreedingFish, heading).getFacing()).toBe(facing);
});

test('a fish moves anywhere but backward, and heads the way that it moved', () => {
  expectEvenOdds(['(1,2) 0', '(2,3) 90', '(3,2) 180'], (seed) =>
    afterTurn(middleOfPond(BreedingFish, 100, { seed })),
  );
});

test('with only the cell behind it empty, it stays', () => {
  expect(
    afterTurn(
      middleOfPond(BreedingFish, 10, {}, [
        [1, 2],
        [2, 1],
        [2, 3],
      ]),
    ),
  ).toBe('(2,2) 10');
});

test('with 8 neighbours it faces, and swims, along the diagonals too', () => {
  const ends = [
    '(1,2) 0',
    '(1,3) 45',
    '(2,3) 90',
    '(3,3) 135',
    '(3,2) 180',
    '(2,1) 270',
    '(1,1) 315',
  ];
  expectEvenOdds(ends, (seed) => afterTurn(middleOfPond(BreedingFish, 50, { seed, neighbors: 8 })));
});

test.each([
  [[], '(2,4) 100'],
  [[[2, 4]], '(2,3) 100'],
  [[[2, 3]], '(2,2) 280'],
])('a darter facing east, with others at %j, ends at %s', (others, expected) => {
  expect(afterTurn(middleOfPond(DarterFish, 100, {}, others))).toBe(expected);
});

test('a slow fish moves by its own chance', () => {
  expect(afterTurn(middleOfPond(SlowFish, 0, { slowMoveChance: 0 }))).toBe('(2,2) 0');
  expect(afterTurn(middleOfPond(SlowFish, 0, { slowMoveChance: 1 }))).not.toContain('(2,2)');
});

test('breeding fills every empty neighbour, in order, with its own species and colour', () => {
  const parent = middleOfPond(DarterFish, 0, { breedChance: 1 }, [[2, 3]]);
  parent.setColor(Color.CYAN);
  expect(afterTurn(parent)).toBe('(2,2) 0');
  const children = [at(1, 2), at(3, 2), at(2, 1)].map((cell) => parent.environment.fishAt(cell));
  expect(children.map((child) => [child.id, child.constructor, child.getColor()])).toEqual(
    [3, 4, 5].map((id) => [id, DarterFish, Color.CYAN]),
  );
});

test('a death frees the cell at once', () => {
  const { environment } = pond(1, 1, [[0, 0]], { ...CALM, deathChance: 1 });
  new Simulation().step(environment);
  expect([environment.isEmpty(at(0, 0)), environment.fishAlive, environment.fishCreated]).toEqual([
    true,
    0,
    1,
  ]);
});
