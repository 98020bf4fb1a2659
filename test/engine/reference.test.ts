// Results recorded from the original Java and C++ programs: see test/reference/README.md.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mixSeed } from '../../source/engine/core/seeds.js';
import { Location } from '../../source/engine/gridworld/index.js';
import { sceneOf, stepped, worldOf } from '../support/worlds.js';

const folder = new URL('../reference/', import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, folder), 'utf8'));
const cases = (name) =>
  readdirSync(new URL(name, folder)).map((file) => [file, read(`${name}/${file}`)]);

function expectExactRun(scene, expected) {
  const world = worldOf(scene);
  for (const { step, actors } of expected) {
    expect(stepped(world, step - world.stepCount).snapshot().actors).toMatchObject(actors);
  }
}

function trialsOf(scene, count) {
  return Array.from({ length: count }, (_, trial) =>
    worldOf({ ...scene, seed: mixSeed(1, trial) }),
  );
}

function expectMean(values, { mean, sd }, recordedTrials, what) {
  const ours = values.reduce((sum, value) => sum + value, 0) / values.length;
  const tolerance = 5 * sd * Math.sqrt(1 / values.length + 1 / recordedTrials);
  expect(Math.abs(ours - mean), what).toBeLessThanOrEqual(tolerance);
}

function expectCounts(worlds, counts, recordedTrials) {
  const stats = worlds.map((world) => world.stats());
  for (const [type, recorded] of Object.entries(counts)) {
    const ours = stats.map((one) => one[`count.${type}`] ?? 0);
    expectMean(ours, recorded, recordedTrials, `count of ${type}`);
  }
}

describe('directions', () => {
  const { toward, adjacent } = read('directions.json');
  const origin = new Location(0, 0);

  test('getDirectionToward', () => {
    const ours = toward.directions.map((row, r) =>
      row.map((_, c) => origin.getDirectionToward(new Location(r + toward.min, c + toward.min))),
    );
    expect(ours).toEqual(toward.directions);
  });

  test('getAdjacentLocation', () => {
    const ours = adjacent.offsets.map((_, index) =>
      origin.getAdjacentLocation(index + adjacent.min),
    );
    expect(ours.map(({ row, col }) => [row, col])).toEqual(adjacent.offsets);
  });
});

test.each(cases('gridworld-exact'))('GridWorld, actor for actor: %s', (_, { world, expected }) => {
  expectExactRun(sceneOf(world), expected);
});

test.each(cases('gridworld-statistical'))('GridWorld, on average: %s', (_, recorded) => {
  const measures = {
    row: (actorView) => actorView.row,
    col: (actorView) => actorView.col,
    direction: (actorView) => actorView.direction,
    red: (actorView) => actorView.color >> 16,
    blue: (actorView) => actorView.color & 255,
  };
  const worlds = trialsOf(sceneOf(recorded.world), 1000).map((world) =>
    stepped(world, recorded.steps),
  );
  expectCounts(worlds, recorded.counts, recorded.trials);
  for (const [type, sums] of Object.entries(recorded.sums)) {
    const groups = worlds.map((world) =>
      world.actorViews().filter(({ actorType }) => actorType.type === type),
    );
    for (const [name, sum] of Object.entries(sums)) {
      const ours = groups.map((group) =>
        group.reduce((total, one) => total + measures[name](one), 0),
      );
      expectMean(ours, sum, recorded.trials, `${name} of ${type}`);
    }
  }
});

test.each(cases('fish-classic-statistical'))('classic fish, on average: %s', (_, recorded) => {
  const worlds = trialsOf(sceneOf(recorded.data), 2000);
  for (const { step, fish } of recorded.expected) {
    for (const world of worlds) stepped(world, step - world.stepCount);
    for (const { id, meanRow, sdRow, meanCol, sdCol } of fish) {
      const ours = worlds.map((world) => world.find(id));
      expectMean(
        ours.map(({ row }) => row),
        { mean: meanRow, sd: sdRow },
        recorded.trials,
        `row of ${id}`,
      );
      expectMean(
        ours.map(({ col }) => col),
        { mean: meanCol, sd: sdCol },
        recorded.trials,
        `column of ${id}`,
      );
    }
  }
});

test.each(cases('fish-breeding-exact'))('breeding fish, fish for fish: %s', (_, recorded) => {
  expectExactRun({ ...sceneOf(recorded.data), seed: recorded.seed }, recorded.expected);
});

test.each(cases('fish-breeding-statistical'))('breeding fish, on average: %s', (_, recorded) => {
  const worlds = trialsOf(sceneOf(recorded.data), 200);
  for (const { step, counts, population } of recorded.expected) {
    for (const world of worlds) stepped(world, step - world.stepCount);
    expectCounts(worlds, counts, recorded.trials);
    expectMean(
      worlds.map((world) => world.population),
      population,
      recorded.trials,
      'population',
    );
  }
});
