import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { cli, cliPath, scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';

test.each([
  ['mtach --games 5', 'There is no command "mtach"; did you mean "match"?'],
  [
    'run tictactoe',
    'There is no world or file named "tictactoe"; the commands for it are play and match.',
  ],
  ['match --gmes 5', "Unknown option '--gmes'; did you mean --games?"],
  ['match --games', "Option '--games <n>' argument missing; see --help."],
  ['match --games 0', '--games must be a whole number from 1 to 100,000,000, not "0".'],
  ['match perfct', 'There is no strategy "perfct"; did you mean "perfect"?'],
  ['play --o humn', '--o cannot be "humn"; did you mean "human"?'],
  ['play --theme blue', '--theme cannot be "blue"; use dark or light.'],
])('%s is one sentence and exit 2', async (args, sentence) => {
  expect(await command(args.split(' '))).toEqual({
    status: 2,
    stdout: '',
    stderr: `${sentence}\n`,
  });
});

test.each([[[]], [['play']], [['match']]])('%j takes the common flags', async (words) => {
  const help = await command([...words, '--ascii', '--help']);
  expect(help.status).toBe(0);
  expect(help.stdout).toMatch(/^Examples:\n.*\n +(npx )?critter-tui/);
  expect((await command([...words, '--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('outside any project, examples name the script', () => {
  const { stdout } = cli(['--help'], { cwd: scratchFolder(), env: { PATH: '' } });
  expect(stdout).toMatch(/^ {2}node .*cli\.js['"]? play/m);
});

test('a closed pipe ends the program quietly', async () => {
  const child = spawn(process.execPath, [cliPath, 'play', '--x', 'random', '--o', 'random']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, stderr]).toEqual([0, []]);
});
