import { join } from 'node:path';
import { expect } from 'vitest';
import { Random } from '../../../source/engine/core/random.js';
import { formatWorldFile } from '../../../source/formats/world-file.js';
import { advance } from '../../../source/playback/advance.js';
import { formatFor, worldFileOf } from '../../../source/playback/save-world.js';
import { Timeline } from '../../../source/playback/timeline/timeline.js';
import { loadClasses, loadFiles } from '../../support/user-classes.js';
import { sceneOf } from '../../support/worlds.js';

const STEPS = 12;
export const GRID = {
  kind: 'gridworld',
  rows: 6,
  cols: 6,
  add: { mine: 2, bug: 2, rock: 2, 'box-bug': 1, dementor: 1 },
};

/**
 * Holds saves and rewinds to the straight run, by what is on the grid and what the code prints.
 * `pickEdit` sees the straight run after each step, and may give an edit for every run to make there.
 */
export async function checkRuns(source, file = GRID, seed = 1, pickEdit = undefined) {
  const { runtime, classes, printed, folder } = await (typeof source === 'string'
    ? loadClasses(source)
    : loadFiles(source));
  const origin = file.driver
    ? { ...runtime.sceneOfDriver(join(folder, file.driver)), seed }
    : sceneOf({ ...file, seed }, { classes });
  const looks = (world) => [
    world.random.state,
    world.message,
    world.actorViews().map(({ actorType, ...view }) => [actorType.Class.name, view]),
  ];
  const random = new Random(seed);
  const edits = [];
  const step = (world) => {
    printed.length = 0;
    advance(runtime, world, world.stepCount + 1);
    const picked = world === straight && pickEdit?.(world, random);
    if (picked) edits.push({ step: world.stepCount, edit: picked });
    const due = edits.find(({ step }) => step === world.stepCount);
    if (due) runtime.guard(world, () => world.edit(due.edit));
    return [...printed, looks(world)];
  };
  const warnings = [];
  const save = (world) => formatFor('w.json', worldFileOf(world, runtime), (w) => warnings.push(w));

  const straight = runtime.create(origin);
  const savedAt = [0, 1 + random.int(4), 5 + random.int(4)];
  const saves = [];
  const steps = Array.from({ length: STEPS }, (_, at) => {
    if (savedAt.includes(at)) saves[at] = save(straight);
    return step(straight);
  });

  for (const at of warnings.length > 0 ? [] : savedAt) {
    const resumed = runtime.create(sceneOf(saves[at], { classes }));
    expect(formatWorldFile(worldFileOf(resumed, runtime))).toBe(saves[at]);
    expect(steps.slice(at).map(() => step(resumed))).toEqual(steps.slice(at));
  }

  // By this clock every step is slow, and so is followed by a checkpoint.
  let now = 0;
  const timeline = new Timeline(origin, runtime, { edits, clock: () => (now += 10) });
  const goTo = (target) => {
    timeline.seek(target);
    while (timeline.jump) timeline.work(Infinity);
  };
  goTo(STEPS);
  for (let jump = 0; jump < 5; jump++) {
    const at = random.int(STEPS);
    goTo(at);
    printed.length = 0;
    lookAt(timeline.world);
    timeline.run(1, Infinity);
    expect([...printed, looks(timeline.world)]).toEqual(steps[at]);
  }
  expect(timeline.takeFault()).toBeNull();
  return { warnings, lost: straight.snapshot().lost, historyBytes: timeline.historyBytes };
}

/** As the dashboard does between steps, which must change nothing. */
function lookAt(world) {
  world.stats();
  world.inspect({ row: 0, col: 0 });
  for (const view of world.actorViews()) world.inspect(view);
}

/** Any edit that the world offers. */
export function anyEdit(world, random) {
  const [cell, to] = [0, 1].map(() => ({ row: random.int(4), col: random.int(4) }));
  const { id, actorType, row, col } = random.pick(world.actorViews()) ?? {};
  const { size, seed, settings } = world;
  const edits = [
    { action: 'erase', cell },
    { action: 'key', key: random.pick(['UP', 'A']), cell },
    { action: 'click', cell },
    { action: 'configure', size: size && { rows: 5 + random.int(3), cols: 6 }, seed, settings },
  ];
  if (actorType) {
    edits.push(
      { action: 'move', cell: { row, col }, to },
      { action: 'recolor', cell: { row, col }, color: '#ff0000' },
      { action: 'call', id, method: 'act', args: [] },
    );
    if (actorType.Class.length === 0) edits.push({ action: 'add', cell, type: actorType.type });
  }
  return random.pick(edits.filter(({ action }) => world.edits.includes(action)));
}

export async function expectCaptured(source, file, seed, pickEdit) {
  const { warnings, historyBytes } = await checkRuns(source, file, seed, pickEdit);
  expect(warnings).toEqual([]);
  expect(historyBytes).toBeGreaterThan(0);
}
