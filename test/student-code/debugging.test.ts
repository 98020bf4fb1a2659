import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { at, loadClasses } from '../support/user-classes.js';
import { builtInScene, worldOf } from '../support/worlds.js';

const PACER = `class Tally { #n = 1 }
export class Pacer extends lib.Bug {
  #steps = 2; seen = new Map([[1, new Set(['a'])]]); tally = new Tally();
  act() {
    if (this.#steps > 5) {
      this.turn();
    } else this.move();
    switch (++this.#steps) {
      case 3: break;
      case 4: throw new Error('Oh');
    }
  }
}`;
const alone = { actors: [at('pacer', 2, 2)] };

test('the inspector shows private fields, containers and helper objects', async () => {
  const { run } = await loadClasses(PACER);
  expect(run(alone, 0).inspect({ row: 2, col: 2 }).fields).toEqual([
    ['#steps', '2'],
    ['seen', '{1: {"a"}}'],
    ['tally', 'Tally {#n: 1}'],
  ]);
});

test("an explanation has the changes to fields, and the student's lines that ran", async () => {
  const { run, runtime } = await loadClasses(PACER);
  const world = run(alone, 0);
  const [move, act] = runtime.guard(world, () => world.explain(1));
  expect(move).toMatchObject({ fieldChanges: [], source: { file: 'bug.ts', isBuiltIn: true } });
  expect(act).toMatchObject({
    method: 'Pacer.act',
    fieldChanges: ['#steps: 2 → 3'],
    source: { firstLine: 5, lines: PACER.split('\n').slice(3, 12), ran: [6, 8, 9, 10] },
  });
});

test('an error has the lines around it', async () => {
  const { source } = (await loadClasses(PACER)).failure(alone, 2);
  expect(source.ran).toEqual([11]);
  expect(source.lines[11 - source.firstLine]).toContain("new Error('Oh')");
});

test.each([
  ['circus', 'gridworld'],
  ['reef', 'fish'],
  ['fish', 'fish'],
])('each phase in %s has the very lines of its built-in method', (name, folder) => {
  const scene = builtInScene(name, { seed: 1 });
  const ids = new Map(
    worldOf(scene)
      .actorViews()
      .map(({ actorType, id }) => [actorType, id]),
  );
  const phases = [...ids.values()].flatMap((id) => worldOf(scene).explain(id));
  for (const { method, source } of phases.filter(
    ({ summary }) => !/before its turn/.test(summary),
  )) {
    const text = readFileSync(`source/engine/${folder}/${source.file}`, 'utf8');
    expect(text.split('\n').splice(source.firstLine - 1, source.lines.length)).toEqual(
      source.lines,
    );
    expect(source.lines.join('\n')).toMatch(new RegExp(` ${method.split('.')[1]}\\([^]*}$`));
  }
});
