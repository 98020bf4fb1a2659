import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.js';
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

test.each(STARTERS)('%s, a new %s, runs by the command that is printed', (name, base, type) => {
  const cwd = scratchFolder();
  const { status, stdout } = cli(['new', name, '--extends', base], { cwd });
  expect(status).toBe(0);
  const [command, ...args] = /(open|match) .*/.exec(stdout)[0].replaceAll(/['"]/g, '').split(' ');
  const headless = command === 'open' ? ['run', '--steps', '20', '--seed', '1'] : [command];
  expect(cli([...headless, ...args], { cwd })).toMatchObject({ status: 0, stderr: '' });
  const atStart = command === 'open' ? ['run', '--steps', '0'] : [command];
  expect(cli([...atStart, ...args, '--json'], { cwd }).stdout).toContain(`"${type}"`);
});

test('every starter type-checks', () => {
  const cwd = scratchFolder();
  const starters = [...STARTERS, ['Zoo', 'driver'], ['Flat', 'grid']];
  for (const [name, base] of starters) cli(['new', name, '--extends', base], { cwd });
  expect(readdirSync(cwd)).toHaveLength(starters.length);
  expect(typeErrorsIn(cwd)).toBe('');
});

test('never overwrites', () => {
  const cwd = scratchFolder({ 'rock-hound.ts': 'homework' });
  const { status, stderr } = cli(['new', 'RockHound'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('rock-hound.ts already exists')]);
  expect(readFileSync(join(cwd, 'rock-hound.ts'), 'utf8')).toBe('homework');
});

test.each([
  [['rock-hound.ts'], 'did you mean "RockHound"?'],
  [['../Up'], 'did you mean "Up"?'],
  [['Object'], 'such as MyObject'],
  [['9Lives'], 'try "RockHound"'],
  [['Ant', '--extends', 'bgu'], '--extends cannot be "bgu"'],
])('refuses %j', (args, words) => {
  const cwd = scratchFolder();
  const { status, stderr } = cli(['new', ...args], { cwd });
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining(words), []]);
});
