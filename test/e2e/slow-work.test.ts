import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { startInTerminal } from '../support/pty.js';

const sea = (side, fish, ...more) =>
  `open sea --rows ${side} --cols ${side} --add fish=${fish} --paused`.split(' ').concat(more);

/** Would take years, and looks up as it goes. */
const SPIN = `const spin = (n) => { for (let i = 0; i < 2; i++) if (n > 0) spin(n - 1); };
  Array.from({ length: 1e4 }).forEach(() => { try { spin(20); } catch {} });`;

const inSecondTurn = (code) => `turns = 0; act() { if (++this.turns === 2) { ${code} } }`;

/** The crowd gives the class minutes before it is cut off. */
function startStuck(members) {
  const cwd = scratchFolder({
    'stuck.js': `import { Rock } from 'critter-tui';
      export class Stuck extends Rock { ${members} }`,
  });
  const crowd = '--rows 100 --cols 100 --add rock=5000 --add stuck=1'.split(' ');
  return startInTerminal(['open', 'gridworld', '--load', 'stuck.js', '--paused', ...crowd], {
    cwd,
  });
}

test('Esc cancels a slow step of a built-in world, which stays at the step before', async () => {
  const terminal = startInTerminal(
    sea(300, 12_000, '--set', 'storage=vector', '--set', 'neighbors=8'),
  );
  await terminal.until('step 0');
  terminal.press('n');
  await terminal.until(/Working.*esc cancel/);
  terminal.press('esc');
  await terminal.until(/step 0[\s\S]*Cancelled, at step 0[\s\S]*\? help/);
  terminal.press('q');
  expect(await terminal.exited).toBe(0);
});

test.each([
  ['esc', /Cancelled/],
  ['ctrl+c', /^\s*$/],
])('%s ends a slow opening, and leaves the prompt clean', async (key, left) => {
  const terminal = startStuck(`constructor() { super(); ${SPIN} }`);
  await terminal.until(/Working... \d+ s.*esc cancel/);
  terminal.press(key);
  expect(await terminal.exited).toBe(130);
  expect(terminal.text()).toMatch(left);
  expect(terminal.text()).not.toContain('Working');
});

test("Esc cancels a student's slow step, even if their code catches everything", async () => {
  const terminal = startStuck(inSecondTurn(SPIN));
  await terminal.until('step 0');
  terminal.press('n');
  await terminal.until(/step 1 [\s\S]*\? help/);
  terminal.press('n');
  await terminal.until(/Working.*esc cancel/);
  terminal.press('esc');
  await terminal.until('Cancelled, at step 1');
});

test('Ctrl-C quits from code that never looks up, with the terminal restored', async () => {
  const terminal = startStuck(inSecondTurn(`/(a+)+b/.test('a'.repeat(60));`));
  await terminal.until('step 0');
  terminal.press('n', 'n');
  await terminal.until(/Working... 1 s/);
  terminal.press('ctrl+c');
  expect(await terminal.exited).toBe(130);
  expect(terminal.isRestored()).toBe(true);
  expect(terminal.text().trim()).toBe('');
});
