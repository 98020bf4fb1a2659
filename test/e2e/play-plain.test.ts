import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { strategyFile } from '../support/tic-tac-toe.js';

const NAMED = ['play', '--x-name', 'Ada', '--o-name', 'Bo'];
const lines = (...answers) => ({ input: `${answers.join('\n')}\n` });

test('asks for names and moves, and announces the winner', async () => {
  const { status, stdout } = await command(
    ['play'],
    lines('Ada', '', 'a1', '2 1', '2', '(2, 2)', '1c'),
  );
  expect(status).toBe(0);
  expect(stdout).toContain('Player O, your move:');
  expect(stdout).toContain('1   X | X | X\n   ---+---+---\n2   O | O | 6');
  expect(stdout).toContain('Ada wins!\nPlayer O lost it with a2 on move 2; b2 would have drawn.');
});

test('announces a draw, from Windows lines with no final newline', async () => {
  expect((await command(NAMED, { input: [...'513746289'].join('\r\n') })).stdout).toContain(
    "It's a draw",
  );
});

test('refuses a move on stderr, and asks the same player again', async () => {
  const { stdout, stderr } = await command(NAMED, lines('5', '5', 'hint', 'undo', 'quit'));
  expect(stderr).toBe('Square 5 (b2) is already taken by X.\n');
  expect(stdout.match(/\w+(?= \(.\), your move)/g)).toEqual(['Ada', 'Bo', 'Bo', 'Bo', 'Ada']);
  expect(stdout).toContain('draw at a1, c1, a3 or c3; lose at b1, a2, c2 or b3.');
});

test.each([[['q']], [['Ada', 'QUIT']], [['Q', 'Bo', '5', ' Q ']]])('%j leaves', async (answers) => {
  expect(await command(['play'], lines(...answers))).toMatchObject({ status: 0, stderr: '' });
});

test('input that ends at a prompt is an error', async () => {
  expect(await command(NAMED, lines('5'))).toMatchObject({
    status: 2,
    stderr: 'The input ended with no answer to "Bo (O), your move:"\n',
  });
});

test('a name cannot restyle the terminal', async () => {
  expect((await command(['play'], lines('\x1b[31mRed', 'Bo', 'quit'))).stdout).toContain(
    '\\x1b[31mRed is X',
  );
});

test('two strategies need no input, and a seed repeats their game', async () => {
  const play = async (seed) =>
    (await command(['play', '--x', 'random', '--o', 'random', `--seed=${seed}`])).stdout;
  const moves = async (seed) => (await play(seed)).match(/plays \w+/g);
  expect(await moves(-7)).toEqual(await moves(-7));
  expect(await moves(-7)).not.toEqual(await moves(8));
});

test('a loaded strategy plays, and what it logs goes to stderr', async () => {
  const body = 'console.log("thinking"); return [game.legalMoves()[0]];';
  const cwd = scratchFolder({ 'first.js': strategyFile('FirstFree', body) });
  const args = ['play', '--load', 'first.js', '--x', 'first-free', '--o', 'first-free'];
  const { stdout, stderr } = await command(args, { cwd });
  expect(stdout).toContain('first-free X wins');
  expect(stderr).toBe('thinking\n'.repeat(7));
});
