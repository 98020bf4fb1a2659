import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Timeline } from '../../../source/playback/timeline/timeline.js';
import { at, loadClasses } from '../../support/user-classes.js';
import { builtInScene, sceneOf } from '../../support/worlds.js';

// Their turns depend on everything that a snapshot cannot hold.
const SECRETIVE = `let turns = Math.floor(Math.random() * 10);
  class Egg extends lib.Rock {}
  export class Mine extends lib.Critter {
    #mood = Math.random();
    processActors(actors) {
      this.#mood += Math.random();
      this.trace = this.#mood + ++turns;
      if (turns % 3 === 0 && actors[0]) new Egg().putSelfInGrid(this.grid, actors[0].location);
    }
    selectMoveLocation(cells) { return cells[Math.floor(this.trace) % cells.length] ?? this.location }
  }
  export class Eel extends sea.BreedingFish {
    #mood = Math.random();
    move() { this.trace = this.#mood++ + ++turns; if (Math.random() < 0.7) super.move() }
  }
  export class Shuffled extends sea.VectorStorage {
    all() { return super.all().sort(() => Math.random() - 0.5) }
  }`;

const cell = fc.record({ row: fc.nat(4), col: fc.nat(4) });
const actionsFor = (type, settings) =>
  fc.array(
    fc.oneof(
      fc.record({ run: fc.integer({ min: 1, max: 5 }) }),
      fc.record({ seek: fc.nat(12) }),
      fc.record({ explain: fc.nat(30) }),
      fc.constant({ undo: true }),
      fc.record({
        edit: fc.oneof(
          fc.record({ action: fc.constant('add'), cell, type: fc.constantFrom(type, 'egg') }),
          fc.record({ action: fc.constant('erase'), cell }),
          fc.record({ action: fc.constant('move'), cell, to: cell }),
          fc.record({ action: fc.constant('turn'), cell, direction: fc.constant(90) }),
          fc.record({
            action: fc.constant('configure'),
            size: fc.constantFrom({ rows: 4, cols: 6 }, null),
            seed: fc.nat(2),
            settings: fc.constant(settings),
          }),
        ),
      }),
    ),
    { minLength: 4, maxLength: 12 },
  );

function finishJump(timeline) {
  while (timeline.jump) timeline.work(1000);
}

function explain(timeline, pick) {
  const actorViews = timeline.world.actorViews();
  const fork = timeline.fork();
  fork.advance(timeline.world.stepCount, () => true);
  expect(fork.world.snapshot()).toEqual(timeline.world.snapshot());
  const subject = actorViews[pick % actorViews.length];
  if (subject) timeline.runtime.guard(fork.world, () => fork.world.explain(subject.id));
}

function straightRun({ runtime, origin, edits, world: { stepCount } }) {
  const world = runtime.create(origin);
  runtime.guard(world, () => {
    for (let step = 0; step <= stepCount; step++) {
      if (step > 0) world.step();
      for (const { edit } of edits.filter((dated) => dated.step === step)) world.edit(edit);
    }
  });
  return world;
}

test.each([
  ['gridworld', 'mine', {}],
  ['sea', 'eel', { rules: 'breeding', storage: 'shuffled' }],
])(
  'in %s, any mix of stepping, editing, rewinding and explaining equals the straight run',
  async (name, type, settings) => {
    const { runtime, classes } = await loadClasses(SECRETIVE);
    const overrides = { rows: 5, cols: 5, set: Object.entries(settings) };
    fc.assert(
      fc.property(fc.nat(99), actionsFor(type, settings), (seed, actions) => {
        const timeline = new Timeline(builtInScene(name, { ...overrides, seed }, classes), runtime);
        for (const action of actions) {
          if ('run' in action) timeline.run(action.run, 1000);
          if ('seek' in action) timeline.seek(action.seek);
          if ('edit' in action) timeline.edit(action.edit);
          if ('undo' in action) timeline.replaceEdits(timeline.edits.slice(0, -1), timeline.step);
          if ('explain' in action) explain(timeline, action.explain);
          finishJump(timeline);
          expect(timeline.takeFault()).toBeNull();
        }
        expect(timeline.world.snapshot()).toEqual(straightRun(timeline).snapshot());
      }),
      { numRuns: 50 },
    );
  },
);

const walker = (body) => `export class Mine extends lib.Bug { n = 0; act() { this.n++; ${body} } }`;
const corridor = { kind: 'gridworld', rows: 9, cols: 1, seed: 1, actors: [at('mine', 8, 0)] };

test('an exception leaves the timeline at the last good step, and new code replays to it', async () => {
  const { runtime, classes } = await loadClasses(walker('this.move(); if (this.n === 4) throw 1;'));
  const timeline = new Timeline(sceneOf(corridor, { classes }), runtime);
  timeline.run(9, 60_000);
  finishJump(timeline);
  expect(timeline.takeFault().place).toMatchObject({ method: 'Mine.act', step: 4 });
  expect([timeline.world.stepCount, timeline.world.find(1).row]).toEqual([3, 5]);

  timeline.replaceRuntime((await loadClasses(walker('this.move(); this.move();'))).runtime);
  finishJump(timeline);
  expect([timeline.takeFault(), timeline.world.stepCount, timeline.world.find(1).row]).toEqual([
    null,
    3,
    2,
  ]);
});
