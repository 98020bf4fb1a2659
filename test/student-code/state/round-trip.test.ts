import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyEdit, checkRuns, expectCaptured, GRID } from './check-runs.js';
import { CAPTURED, classKeeping, LOST } from './keepers.js';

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

  test('with Java', () =>
    expectCaptured({
      'Mine.java': `import info.gridworld.actor.*; import info.gridworld.grid.*; import java.awt.Color; import java.util.*;
        import java.util.function.*;
        public class Mine extends Bug {
          enum Mood { CALM, CROSS; int uses; }
          record Visit(Location at, long when) {}
          class Egg extends Rock { int age; Egg(int age) { this.age = age; laid++; } public void act() { if (age-- == 0) removeSelfFromGrid(); } }
          private static int laid;
          private static final Map<Actor, Integer> turns = new HashMap<>();
          private static final Set<Object> things = new HashSet<>();
          private final Random random = new Random();
          private Mood mood = Mood.CALM;
          private int[][] counts = new int[2][2];
          private int[] row = counts[1];
          private List<Visit> visits = new LinkedList<>();
          private Iterator<Integer> digits = List.of(3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9).iterator();
          private TreeMap<String, Double> scores = new TreeMap<>(Comparator.reverseOrder());
          private PriorityQueue<Integer> queue = new PriorityQueue<>();
          private StringBuilder diary = new StringBuilder();
          private IntSupplier next = () -> ++row[0];
          private Location home;
          private Comparator<String> order = String.CASE_INSENSITIVE_ORDER;
          public void act() {
            turns.merge(this, 1, Integer::sum);
            things.add(new Object());
            mood = mood == Mood.CALM ? Mood.CROSS : Mood.CALM;
            visits.add(new Visit(getLocation(), 1L << 40 | ++mood.uses));
            scores.put("s" + random.nextInt(3), random.nextGaussian());
            queue.add(digits.next());
            diary.append(next.getAsInt()).append(counts[1][0]).append(home == getLocation()).append(getColor() == Color.RED);
            home = getLocation();
            System.out.println(turns.values() + " " + things + visits + scores + queue + diary + laid + hashCode() + (order == String.CASE_INSENSITIVE_ORDER));
            List<Location> free = getGrid().getEmptyAdjacentLocations(home);
            if (free.size() > 4) new Egg(2).putSelfInGrid(getGrid(), free.get(0));
            if (Math.random() < 0.5) super.act();
          }
        }`,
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
