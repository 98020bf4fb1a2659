import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliPath, scratchFolder } from '../support/cli.js';

const OLD = '{"kind": "fish"}';
const SAVE = ['run', 'circus', '--steps', '0', '--save', 'pond.json'];
const filesIn = (folder) =>
  readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));

function saveWhileHeld(tries) {
  const cwd = scratchFolder({ 'pond.json': OLD });
  const preload = new URL('../fixtures/held-on-windows.js', import.meta.url);
  const env = { NODE_OPTIONS: `--import=${preload}`, HELD_FOR: String(tries) };
  return { ...cli(SAVE, { cwd, env }), files: filesIn(cwd) };
}

test('a save outlasts a virus scanner that holds the file for a moment', () => {
  expect(saveWhileHeld(3)).toMatchObject({
    status: 0,
    files: [expect.stringContaining('gridworld')],
  });
});

test('a file that another program keeps open is named, and left whole', () => {
  expect(saveWhileHeld(Infinity)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot save pond.json: another program is using it'),
    files: [OLD],
  });
});

test.skipIf(process.platform === 'win32')(
  'a write that the system cuts short replaces nothing',
  () => {
    const cwd = scratchFolder({ 'pond.json': OLD });
    const args = ['-c', 'ulimit -f 1; "$@"', 'sh', process.execPath, cliPath, ...SAVE];
    expect([spawnSync('sh', args, { cwd }).status, filesIn(cwd)]).toEqual([1, [OLD]]);
  },
);

test('saving over the loaded code is refused before the run', () => {
  const code = "import { Bug } from 'critter-tui'; export class Keep extends Bug {}";
  const cwd = scratchFolder({ 'keep.ts': code });
  expect(cli(['run', 'bugs', '--load', 'keep.ts', '--save', 'keep.ts'], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: 'Cannot save keep.ts: that would replace source code; choose another name.\n',
  });
  expect(filesIn(cwd)).toEqual([code]);
});
