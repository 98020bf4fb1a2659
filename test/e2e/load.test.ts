import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { command } from '../support/command.js';
import { hurryLoops } from '../support/hurry-loops.js';

/** Runs one critter, whose body is line 3 of its file, for five steps. */
async function run(body) {
  const source = `import { Critter } from 'critter-tui';\nexport class Mine extends Critter {\n${body}\n}`;
  const args = ['run', 'gridworld', '--load', 'mine.ts', '--add', 'mine=1', '--steps', '5'];
  const cwd = scratchFolder({ 'mine.ts': source });
  const { status, stdout, stderr } = await command([...args, '--seed', '1', '--json'], { cwd });
  return { status, step: stdout && JSON.parse(stdout).step, lines: stderr.trimEnd().split('\n') };
}

test('console.log goes to stderr, as text', async () => {
  const { status, step, lines } = await run('static { console.log("\\x1b[2Jhello") }');
  expect([status, step, lines]).toEqual([0, 5, [expect.stringContaining('hello')]]);
  expect(lines[0]).not.toContain('\x1b');
});

test('an exception ends on the last good step, and prints nothing twice', async () => {
  expect(
    await run('n = 0; processActors() { console.log(++this.n); if (this.n > 2) this.x.y; }'),
  ).toEqual({
    status: 1,
    step: 2,
    lines: [
      '1',
      '2',
      '3',
      expect.stringMatching(/^Mine.processActors failed: TypeError: Cannot read/),
      expect.stringMatching(/^ {2}in step 3, on the turn of mine #1 at \(\d, \d\)$/),
      '  at mine.ts:3:72',
      expect.stringContaining('3 | n = 0;'),
      expect.stringMatching(/^ +\^$/),
    ],
  });
});

test('an endless loop is reported with its line', async () => {
  hurryLoops();
  const { status, step, lines } = await run('getActors() { for (;;) {} }');
  expect([status, step, lines[2]]).toEqual([1, 0, '  at mine.ts:3:15']);
  expect(lines[0]).toContain('Mine.getActors did not finish');
});

test('a syntax error is reported with its place', async () => {
  const { status, lines } = await run('act() { let = = 1 }');
  expect([status, lines[1]]).toEqual([1, expect.stringContaining('at mine.ts:3:')]);
});

test('a broken rule is told once, and fails the run at its end', async () => {
  const lines = [expect.stringMatching(/^Mine.makeMove broke the rule that .*: mine #1 at/)];
  expect(await run('makeMove() {}')).toEqual({ status: 1, step: 5, lines });
});

test('a warning is told once, and fails nothing', async () => {
  const lines = [expect.stringMatching(/^Warning: Mine overrides act/)];
  expect(await run('act() {}')).toEqual({ status: 0, step: 5, lines });
});

test('a misspelt override draws a warning, but a helper beside the real one does not', async () => {
  expect(await run('procesActors() {} getActor() {} getActors() { return []; }')).toEqual({
    status: 0,
    step: 5,
    lines: ['Warning: Mine.procesActors overrides nothing; did you mean processActors?'],
  });
});

test.each([
  ['getActors() { getGrid(); }', 'getGrid is not defined; did you mean this.getGrid?'],
  ['getActors() { Rock; }', "Rock is not defined; add import { Rock } from 'critter-tui'."],
  ['getActors() { nothing; }', 'nothing is not defined.'],
  ['processActors(actors) { actors.size(); }', 'is not a function; for an array, use length.'],
])('the error in %s ends with what to write', async (body, ending) => {
  expect((await run(body)).lines[0].slice(-ending.length)).toBe(ending);
});

test('classes given in place of a world point to --load', async () => {
  const source = "import { Bug } from 'critter-tui'; export class Mine extends Bug {}";
  const cwd = scratchFolder({ 'mine.ts': source });
  expect(await command(['run', 'mine.ts'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('name a world and give this file to --load.'),
  });
});
