import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../source/engine/core/random.js';
import { formatWorldFile } from '../../../source/formats/world-file.js';
import { advance } from '../../../source/playback/advance.js';
import { formatFor, worldFileOf } from '../../../source/playback/save-world.js';
import { Timeline } from '../../../source/playback/timeline/timeline.js';
import { loadClasses } from '../../support/user-classes.js';
import { sceneOf } from '../../support/worlds.js';
import { CAPTURED, classKeeping, LOST } from './keepers.js';

const STEPS = 14;
const GRID = {
  kind: 'gridworld',
  rows: 6,
  cols: 6,
  add: { mine: 3, bug: 2, rock: 2, 'box-bug': 1, dementor: 1 },
};

/** Holds saves and rewinds to the straight run, by what is on the grid and what the code prints. */
async function checkRuns(source, file, seed) {
  const { runtime, classes, printed } = await loadClasses(source);
  const origin = sceneOf({ ...file, seed }, { classes });
  const looks = (world) => [
    world.random.state,
    world.actorViews().map(({ actorType, ...view }) => [actorType.Class.name, view]),
  ];
  const step = (world) => {
    printed.length = 0;
    advance(runtime, world, world.stepCount + 1);
    return [...printed, looks(world)];
  };
  const warnings = [];
  const save = (world) => formatFor('w.json', worldFileOf(world, runtime), (w) => warnings.push(w));

  const straight = runtime.create(origin);
  const saves = [];
  const steps = Array.from({ length: STEPS }, () => {
    saves.push(save(straight));
    return step(straight);
  });

  const random = new Random(seed);
  for (const at of warnings.length > 0 ? [] : [0, 1 + random.int(4), 5 + random.int(4)]) {
    const resumed = runtime.create(sceneOf(saves[at], { classes }));
    expect(formatWorldFile(worldFileOf(resumed, runtime))).toBe(saves[at]);
    expect(steps.slice(at).map(() => step(resumed))).toEqual(steps.slice(at));
  }

  // By this clock every step is slow, and so is followed by a checkpoint.
  let now = 0;
  const timeline = new Timeline(origin, runtime, { clock: () => (now += 10) });
  const goTo = (target) => {
    timeline.seek(target);
    while (timeline.jump) timeline.work(Infinity);
  };
  goTo(STEPS);
  for (let jump = 0; jump < 5; jump++) {
    const at = random.int(STEPS);
    goTo(at);
    printed.length = 0;
    timeline.run(1, Infinity);
    expect([...printed, looks(timeline.world)]).toEqual(steps[at]);
  }
  expect(timeline.takeFault()).toBeNull();
  return { warnings, historyBytes: timeline.historyBytes };
}

async function expectCaptured(source, file = GRID, seed = 1) {
  const { warnings, historyBytes } = await checkRuns(source, file, seed);
  expect(warnings).toEqual([]);
  expect(historyBytes).toBeGreaterThan(0);
}

describe('a save and resume, and any walk in time, equal the straight run', () => {
  test('with every way of keeping state at once', async () => {
    // A file that draws as it loads is saved whole, and any other as changes.
    const { 'constant drawn at random': drawn, ...repeatable } = CAPTURED;
    await expectCaptured(classKeeping(Object.values(repeatable)));
    const { 'chosen function': _, ...data } = repeatable;
    await expectCaptured(classKeeping([drawn, ...Object.values(data)]));
  });

  test('with any mixture of them, savable or not', async () => {
    const mixtures = fc.tuple(
      fc.shuffledSubarray(Object.keys(CAPTURED), { minLength: 1, maxLength: 6 }),
      fc.option(fc.constantFrom(...Object.keys(LOST)), { freq: 2 }),
      fc.nat(9999),
    );
    await fc.assert(
      fc.asyncProperty(mixtures, async ([captured, lost, seed]) => {
        const keepers = [...captured.map((name) => CAPTURED[name]), ...(lost ? [LOST[lost]] : [])];
        await checkRuns(classKeeping(keepers), GRID, seed);
      }),
      { seed: 10, numRuns: Number(process.env.RUNS ?? 20), endOnFailure: true },
    );
  });

  test.each(Object.entries(LOST))('with a %s, which a save names', async (_, keeper) => {
    const { warnings } = await checkRuns(classKeeping([keeper]), { ...GRID, add: { mine: 2 } }, 1);
    expect(warnings.at(-1)).toContain(keeper.loss.replace('$', '0'));
  });

  test('with a class that takes the type of one that built-in code still makes', () =>
    expectCaptured('export class Flower extends lib.Rock { act() { console.log("mine") } }', {
      ...GRID,
      add: { flower: 2, bug: 3 },
    }));

  test.each(['classic', 'breeding'])('with %s fish in a storage that reorders itself', (rules) =>
    expectCaptured(
      `export class Recent extends sea.FishStorage {
        #fish = [];
        get(at) { const fish = this.#fish.find((f) => f.position.equals(at)); if (!fish) return null;
          this.remove(at); this.#fish.splice(1, 0, fish); return fish }
        put(fish) { this.#fish.push(fish) }
        remove(at) { this.#fish = this.#fish.filter((f) => !f.position.equals(at)) }
        all() { return this.#fish }
      }
      const ever = [];
      export class Mine extends sea.${rules === 'classic' ? 'Fish' : 'BreedingFish'} {
        onAdded() { super.onAdded(); ever.push(this) }
        act() { console.log(this.environment.storage.all().join(), ever.join()); super.act() }
      }`,
      { kind: 'fish', rows: 4, cols: 4, rules, storage: 'recent', add: { mine: 4, fish: 2 } },
    ),
  );

  test('with a fish that reads the order of a built-in storage', async () => {
    const { warnings } = await checkRuns(
      `export class Mine extends sea.Fish {
        act() { console.log(this.environment.storage.all().join()); super.act() } }`,
      { kind: 'fish', rows: 4, cols: 4, storage: 'hash-map', add: { mine: 5 } },
      1,
    );
    expect(warnings[0]).toContain('the order of the fish in a built-in storage');
  });
});
