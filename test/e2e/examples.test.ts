import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot, scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { typeErrorsIn } from '../support/type-check.js';
import { at } from '../support/user-classes.js';

const cwd = join(projectRoot, 'examples');

async function outputOf(args, input = '') {
  const { status, stdout, stderr } = await command([...args, '--json'], { cwd, input });
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

function run(example, steps, world) {
  const file = JSON.stringify({ kind: 'gridworld', seed: 1, ...world });
  return outputOf(['run', '-', '--load', example, '--steps', `${steps}`], file);
}

test('a spiral bug walks sides of 1, 2 and 3', async () => {
  const { actors } = await run('spiral-bug.ts', 9, {
    unbounded: true,
    actors: [at('spiral-bug', 0, 0)],
  });
  expect(actors.at(-1)).toMatchObject({ ...at('spiral-bug', 2, 2), direction: 270 });
});

test('a rock hound eats rocks, and not flowers', async () => {
  const actors = [at('rock', 0, 0), at('rock-hound', 0, 1), at('flower', 0, 2)];
  expect((await run('rock-hound.ts', 1, { rows: 1, cols: 3, actors })).actors).toMatchObject([
    { ...at('rock-hound', 0, 0), state: { rocksEaten: 1 } },
    at('flower', 0, 2),
  ]);
});

test('a king crab pushes what can retreat, and eats what cannot', async () => {
  const actors = [at('king-crab', 2, 1), at('rock', 1, 1), at('flower', 1, 0)];
  expect((await run('king-crab.ts', 1, { rows: 3, cols: 3, actors })).actors).toMatchObject([
    at('rock', 0, 1),
    { type: 'king-crab' },
  ]);
});

test('bottom fish settle on the bottom', async () => {
  const sea = { kind: 'fish', rows: 8, cols: 8, add: { 'bottom-fish': 4 } };
  expect((await run('bottom-fish.ts', 40, sea)).stats.meanRow).toBe(7);
});

test('a sorted array gives the run that matrix does, and examines less than a vector', async () => {
  const reef = ['run', 'reef', '--seed', '1', '--steps', '20', '--set', 'countOperations=true'];
  const [sorted, matrix, vector] = await Promise.all(
    ['sorted-array', 'matrix', 'vector'].map((storage) =>
      outputOf([...reef, '--load', 'sorted-array.ts', '--set', `storage=${storage}`]),
    ),
  );
  expect(sorted.actors).toEqual(matrix.actors);
  expect(sorted.stats.examined).toBeLessThan(vector.stats.examined);
});

test('a cautious player beats random more often than not, and never beats perfect', async () => {
  const odds = async (rival) =>
    (await outputOf(['match', 'cautious', rival, '--load', 'cautious.ts'])).exact;
  expect((await odds('random')).xWins).toBeGreaterThan(0.8);
  expect((await odds('perfect')).xWins).toBe(0);
});

test('they type-check against the built declarations', () => {
  const folder = scratchFolder();
  cpSync(cwd, folder, { recursive: true });
  expect(typeErrorsIn(folder)).toBe('');
});
