import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadFiles } from '../../support/user-classes.js';
import { sceneOf } from '../../support/worlds.js';
import { anyEdit, checkRuns, expectCaptured, GRID } from './check-runs.js';
import { CAPTURED, classKeeping, LOST } from './keepers.js';
import { expectSampleToResume, printedOnResuming, readSample } from './samples.js';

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
      { seed: 10, numRuns: Number(process.env.RUNS ?? 8), endOnFailure: true },
    );
  });

  test('with every loss at once, each of which is named', async () => {
    const keepers = Object.values(LOST);
    const { lost } = await checkRuns(classKeeping(keepers), { ...GRID, add: { mine: 2 } });
    for (const [at, { loss }] of keepers.entries()) {
      expect(lost).toContainEqual(expect.stringContaining(loss.replace('$', at)));
    }
  });

  test('with edits, keys and clicks in a game that keeps its score in a driver', () => {
    const driver = `import { ActorWorld, BoundedGrid, Bug, Rock } from 'critter-tui';
      const [keys, grid, hero] = [[], new BoundedGrid(6, 6), new Bug()];
      let score = 0;
      class Game extends ActorWorld {
        #last;
        keyPressed(key, at) { keys.push(key); this.#last = at; hero.turn(); this.step(); return true }
        locationClicked(at) { score += Math.random(); this.add(at, new Rock()); return true }
        step() { super.step(); this.setMessage([keys, score, this.#last, grid === this.getGrid(), hero].join()) }
      }
      const game = new Game(grid);
      game.add(hero);
      game.show();`;
    return expectCaptured({ 'game.ts': driver }, { driver: 'game.ts' }, 2, anyEdit);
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
        act() {
          const { storage, settings } = this.environment;
          console.log(storage.all().join(), ever.join(), (this.settings ??= settings) === settings);
          super.act();
        }
      }`,
      { kind: 'fish', rows: 4, cols: 4, rules, storage: 'recent', add: { mine: 4, fish: 2 } },
    ),
  );

  test('with a package that keeps state', async () => {
    const files = {
      'mine.js': `import { Bug } from 'critter-tui'; import next from 'counter'; import { randomInt } from 'node:crypto';
        export class Mine extends Bug { act() { console.log(next(), randomInt(99)) } }`,
      'node_modules/counter/index.js': 'let count = 0; module.exports = () => ++count;',
    };
    const { warnings } = await checkRuns(files, GRID, 1);
    expect(warnings[0]).toContain('whatever the package "counter" keeps');
  });

  test('with variables in other files, of either kind of module', () =>
    expectCaptured({
      'mine.ts': `import { Bug } from 'critter-tui'; import * as a from './a/index'; import b from './b/index.cjs';
        a.seen.push('loaded');
        export class Mine extends Bug { act() { console.log(a.next(), a.count, a.seen.push(1), b.next(), b.count, a.up()) } }`,
      'a/index.ts':
        'export let count = 0; export const seen = []; export const next = () => ++count; export * from "./more";',
      'a/more.ts': 'let count = 0; export const up = () => ++count;',
      'b/index.cjs':
        'exports.count = module.n = 0; exports.next = () => ++exports.count + ++module.n;',
    }));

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

describe('a saved world with classes of its own', () => {
  test('of format version 2 resumes as it did when it was saved', () =>
    expectSampleToResume('collector', 'collector.ts'));

  test('of format version 1 keeps its fields, and the constructor gives the rest', async () => {
    const { classes, run } = await loadFiles({ 'collector.ts': readSample('collector.ts') });
    const state = { path: [{ location: [2, 1] }], goal: { color: '#00ff00' } };
    const actors = [{ id: 1, type: 'collector', row: 1, col: 1, direction: 0, state }];
    const file = { version: 1, kind: 'gridworld', rows: 3, cols: 3, step: 2, actors };
    expect(run(sceneOf(file, { classes }), 0).snapshot().actors[0].state).toMatchObject({
      ...state,
      '#bag': { class: 'Bag', object: { owner: { actor: 1 } } },
      headings: { set: [] },
    });
  });

  test('keeps the variables of a file that has been renamed', async () => {
    const text = `import { Rock } from 'critter-tui'; let turns = 0; const seen = [];
      export class Mine extends Rock { act() { console.log(++turns, seen.push(1)) } }`;
    expect(await printedOnResuming({ 'mine.ts': text }, { 'mine (1).ts': text })).toEqual(['3 3']);
  });

  test('blames the file, not the code, for a value that cannot be made', async () => {
    const { failure } = await loadFiles({ 'collector.ts': readSample('collector.ts') });
    const actors = [{ type: 'collector', row: 0, col: 0, state: { a: { regexp: ['(', ''] } } }];
    expect(failure({ actors }).message).toMatch(/^The saved state is damaged: Invalid regular/);
  });

  test('opens with edited code, whose new fields and variables take their first values', async () => {
    const write = (variable, field, more) => ({
      'mine.ts': `import { Rock } from 'critter-tui'; let turns = 0; ${variable}
        export class Mine extends Rock { #age = 0; ${field}; act() { console.log(++turns, ++this.#age, ${more}) } }`,
    });
    const [before, after] = [
      write('', '#gone = 1', ''),
      write('let a = 7', '#b = 8', 'a, this.#b'),
    ];
    expect(await printedOnResuming(before, after)).toEqual(['3 3 7 8']);
  });
});
