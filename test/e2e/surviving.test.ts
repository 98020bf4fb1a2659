import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { cli, cliPath, scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';

const TRICKY = 'a\x1b[2J\x9b1m\u202e\nforged\x07漢🐛';
const EARLIER = '{"kind": "fish"}';
const LONG = 'x'.repeat(20_000);

const critter = (members) =>
  `import { Critter } from 'critter-tui'; export class Odd extends Critter { ${members} }`;

describe.each([
  ['escape sequences', TRICKY],
  ['very long text', LONG],
])('%s', (_, text) => {
  const literal = JSON.stringify(text);
  const files = {
    'key.json': `{"kind": "walk", ${literal}: 1}`,
    'throws.js': critter(`getActors() { throw new Error(${literal}); }`),
    'field.js': critter(`note = ${JSON.stringify(text.slice(0, 200))};`),
  };

  test.each([
    'run TEXT.json',
    'run bugs --TEXT',
    'run key.json',
    'play --x-name TEXT --o random',
    'experiment gridworld --load throws.js',
    'run gridworld --steps 1 --json --load field.js',
  ])('stays on its line in: %s', async (line) => {
    const args = line.split(' ').map((word) => word.replace('TEXT', text));
    const { stdout, stderr } = await command(args, { cwd: scratchFolder(files) });
    const lines = (stdout + stderr).split('\n');
    expect(lines.join('')).toMatch(/forged|xxxx|\\x1b/);
    expect(lines.filter((one) => /^forged|[\p{Cc}\u202e]|^.{2000}/u.test(one))).toEqual([]);
  });
});

test.each([JSON.stringify(TRICKY), '5'])(
  'a class with the static name %s keeps its own',
  async (name) => {
    const cwd = scratchFolder({ 'a.js': critter(`static name = ${name};`) });
    expect((await command(['list', '--load', 'a.js'], { cwd })).stdout).toMatch(
      / odd +Odd +yours$/m,
    );
  },
);

test('a key named __proto__ is only an unknown key', async () => {
  const input = '{"kind": "walk", "__proto__": {"rows": 3, "cols": 3}}';
  const { status, stderr } = await command(['run', '-'], { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining('"__proto__"')]);
});

test.each([
  ['nowhere/a.json', 'there is no folder nowhere'],
  ['folder', 'it is a folder'],
  ['folder/locked.json', 'it is read-only'],
])('saving as %s is refused before the run', async (path, reason) => {
  const cwd = scratchFolder({ 'folder/locked.json': EARLIER });
  chmodSync(join(cwd, 'folder', 'locked.json'), 0o444);
  expect(await command(['run', 'bugs', '--save', path], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: `Cannot save ${path}: ${reason}.\n`,
  });
});

test.skipIf(process.platform === 'win32').each(['run bugs --save a.json', 'new RockHound'])(
  'a full disk fails "%s", and changes no file',
  (line) => {
    const cwd = scratchFolder({ 'a.json': EARLIER });
    const limited = ['-c', `ulimit -f 0; exec "$0" "$1" ${line}`, process.execPath, cliPath];
    const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot save .*\n$/)]);
    expect(readdirSync(cwd)).toEqual(['a.json']);
    expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toBe(EARLIER);
  },
);

test('a kill in mid-save leaves the earlier file whole', () => {
  const cwd = scratchFolder({
    'world.json': EARLIER,
    'die.mjs': `import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const write = fs.writeFileSync;
      fs.writeFileSync = (path, text) => {
        write(path, text.slice(0, 100));
        process.kill(process.pid, 'SIGKILL');
      };
      syncBuiltinESMExports();`,
  });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, 'die.mjs'))}` };
  expect(cli(['run', 'bugs', '--save', 'world.json'], { cwd, env }).status).not.toBe(0);
  expect(readFileSync(join(cwd, 'world.json'), 'utf8')).toBe(EARLIER);
});

async function withClosedPipe(line, cwd) {
  const child = spawn(process.execPath, [cliPath, ...line.split(' ')], { cwd });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  return { status, stderr: stderr.join('') };
}

test.each([
  '--help',
  'list',
  'match rules random',
  'new RockHound',
  'check odd.js',
  'run walk',
  'run bugs --every 1 --steps 1000000000',
  'experiment walk --trials 10',
])('a closed pipe ends "%s" quietly', async (line) => {
  const cwd = scratchFolder({ 'odd.js': critter('') });
  expect(await withClosedPipe(line, cwd)).toEqual({ status: 0, stderr: '' });
});

test('a closed pipe does not cancel a save', async () => {
  const cwd = scratchFolder();
  const outcome = await withClosedPipe('run bugs --every 1 --steps 20 --save a.json', cwd);
  expect(outcome).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8')).step).toBe(20);
});

test.each([
  ['', 'How many rows?'],
  ['4\n', 'How many columns?'],
])('input that ends after %j names the question of a walk', async (input, question) => {
  const { status, stderr } = await command(['run', 'walk'], { input });
  expect([status, stderr]).toEqual([2, `The input ended with no answer to "${question}"\n`]);
});
