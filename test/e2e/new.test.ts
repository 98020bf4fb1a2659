import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { typeErrorsIn } from '../support/type-check.js';

const STARTERS = [
  ['RockHound', 'critter', 'rock-hound'],
  ['RingBug', 'bug', 'ring-bug'],
  ['Patrol', 'actor', 'patrol'],
  ['Salmon', 'fish', 'salmon'],
  ['MyList', 'storage', 'my-list'],
  ['Eager', 'strategy', 'eager'],
  ['Critter', 'critter', 'critter'],
  ['Rock', 'critter', 'rock'],
  ['HeapStorage', 'storage', 'heap'],
  ['Käfer', 'bug', 'käfer'],
];

test.each(STARTERS)(
  '%s, a new %s, runs by the command that is printed',
  async (name, base, type) => {
    const cwd = scratchFolder();
    const { status, stdout } = await command(['new', name, '--extends', base], { cwd });
    expect(status).toBe(0);
    const [verb, ...args] = /(open|match) .*/.exec(stdout)[0].replaceAll(/['"]/g, '').split(' ');
    const headless = verb === 'open' ? ['run', '--steps', '20', '--seed', '1'] : [verb];
    expect(await command([...headless, ...args], { cwd })).toMatchObject({ status: 0, stderr: '' });
    const atStart = verb === 'open' ? ['run', '--steps', '0'] : [verb, 'random'];
    expect((await command([...atStart, ...args, '--json'], { cwd })).stdout).toContain(`"${type}"`);
  },
);

test('every starter type-checks', async () => {
  const cwd = scratchFolder();
  const starters = [...STARTERS, ['Zoo', 'driver'], ['Flat', 'grid']];
  for (const [name, base] of starters) await command(['new', name, '--extends', base], { cwd });
  expect(readdirSync(cwd)).toHaveLength(starters.length);
  expect(typeErrorsIn(cwd)).toBe('');
});

test('never overwrites', async () => {
  const cwd = scratchFolder({ 'rock-hound.ts': 'homework' });
  const { status, stderr } = await command(['new', 'RockHound'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('rock-hound.ts already exists')]);
  expect(readFileSync(join(cwd, 'rock-hound.ts'), 'utf8')).toBe('homework');
});

test.each([
  [['rock-hound.ts'], 'did you mean "RockHound"?'],
  [['../Up'], 'did you mean "Up"?'],
  [['Object'], 'such as MyObject'],
  [['9Lives'], 'try "RockHound"'],
  [['Ant', '--extends', 'bgu'], '--extends cannot be "bgu"'],
])('refuses %j', async (args, words) => {
  const cwd = scratchFolder();
  const { status, stderr } = await command(['new', ...args], { cwd });
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining(words), []]);
});
