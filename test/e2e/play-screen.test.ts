import { expect, test } from 'vitest';
import { startInTerminal } from '../support/pty.js';

test('a whole game sent in one chunk is played, and quit restores the terminal', async () => {
  const terminal = startInTerminal(['play']);
  await terminal.until('Who is playing?');
  terminal.send('Ada\rBo\rb2\ra1\rxx\x7f\x7fc1\r1 2\r7\r');
  await terminal.until('Ada wins!');
  terminal.resize(40, 12);
  await terminal.until('X Ada 1  O Bo 0  draws 0');
  terminal.send('quit\r');
  expect(await terminal.exited).toBe(0);
  expect(terminal.isRestored()).toBe(true);
});

test('--ascii and NO_COLOR leave only ASCII, in no colour', async () => {
  const args = ['play', '--x', 'rules', '--ascii'];
  const terminal = startInTerminal(args, { env: { NO_COLOR: '1' } });
  await terminal.until('rules played b2.');
  expect(terminal.output()).not.toMatch(/\P{ASCII}|[34]8;[25];/u);
});

test('--plain asks line by line on a terminal too, and Ctrl-C there is 130', async () => {
  const terminal = startInTerminal(['play', '--plain', '--x-name', 'Ada']);
  await terminal.until("Second player's name");
  terminal.send('\r');
  await terminal.until('Ada (X), your move:');
  terminal.send('\x03');
  expect(await terminal.exited).toBe(130);
});
