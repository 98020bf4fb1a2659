import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { bundleOptions } from '../../scripts/bundle-options.js';
import { scratchFolder } from '../support/cli.js';
import { mouseReport } from '../support/keys.js';
import { startInTerminal } from '../support/pty.js';

const folder = mkdtempSync(join(tmpdir(), 'critter-tui-'));
const app = join(folder, 'app.mjs');
const posixTest = test.skipIf(process.platform === 'win32');

beforeAll(() => {
  writeFileSync(join(folder, 'package.json'), '{"imports": {"#busy-thread": "./busy.mjs"}}');
  return build({
    ...bundleOptions,
    entryPoints: {
      app: 'test/fixtures/full-screen-app.tsx',
      busy: 'source/terminal/busy-thread.ts',
    },
    jsx: 'automatic',
    outdir: folder,
    outExtension: { '.js': '.mjs' },
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

async function start(options = {}) {
  const terminal = startInTerminal([], { command: [process.execPath, app], ...options });
  await terminal.until('frame 0');
  return terminal;
}

posixTest.each([
  ['quit', (terminal) => terminal.send('qxx'), 0],
  ['Ctrl-C', (terminal) => terminal.press('ctrl+c'), 130],
  ['SIGINT', (terminal) => terminal.signal('SIGINT'), 130],
  ['SIGTERM', (terminal) => terminal.signal('SIGTERM'), 143],
  ['SIGHUP', (terminal) => terminal.signal('SIGHUP'), 129],
])('%s restores the terminal and leaves nothing on it', async (_, leave, code) => {
  const terminal = await start();
  expect(terminal.isRestored()).toBe(false);
  leave(terminal);
  expect(await terminal.exited).toBe(code);
  expect(terminal.isRestored()).toBe(true);
  expect(terminal.text().trim()).toBe('');
});

posixTest('closing the terminal ends the program as a hang-up', async () => {
  const terminal = await start();
  terminal.hangUp();
  expect(await terminal.exited).toBe(129);
});

test.each([
  ['in a render', '!', 'a broken render'],
  ['in a timer', 't', 'SyntaxError'],
])('a crash %s is reported on the restored terminal', async (_, key, message) => {
  const terminal = await start();
  terminal.send(key);
  expect(await terminal.exited).toBe(1);
  expect(terminal.isRestored()).toBe(true);
  expect(terminal.text()).toContain(message);
});

posixTest('Ctrl-Z stops the whole job, and fg redraws at the new size', async () => {
  const shell = startInTerminal([], { command: ['bash', '--norc', '-i'], env: { HISTFILE: '' } });
  // The inner shell stands between the job's shell and the program, as npx does.
  shell.send(`sh -c '"${process.execPath}" "${app}"; echo "status $?"'\r`);
  await shell.until('frame 0');
  shell.press('a', 'ctrl+z');
  await shell.until('Stopped');
  expect(shell.screen.buffer.active.type).toBe('normal');
  shell.resize(60, 20);
  shell.send('fg\r');
  await shell.until('60x20 [a]');
  shell.send('q');
  await shell.until('status 0');
});

test('keys in one chunk each see the state that the last one left', async () => {
  const terminal = await start();
  terminal.send('abc\x1b[99~d\x1b');
  await terminal.until('[abcd<esc>]');
});

test('a click arrives in the coordinates of the canvas', async () => {
  const terminal = await start();
  terminal.send(mouseReport('click', 7, 3));
  await terminal.until('[click 7,2]');
});

test('it follows resizes down to one cell, fills the last cell, and never wipes', async () => {
  const terminal = await start();
  terminal.resize(1, 1);
  await terminal.until((text) => text.startsWith('…'));
  terminal.resize(120, 40);
  await terminal.until(
    (text) => text.startsWith('120x40') && text.endsWith(`\n${'.'.repeat(120)}`),
  );
  expect(terminal.output()).not.toMatch(/\[[0-3]?J/);
});

test('console output is held until the screen is given back', async () => {
  const terminal = await start();
  terminal.send('l');
  await terminal.until('[l]');
  expect(terminal.output()).not.toContain('stray');
  terminal.send('q');
  await terminal.exited;
  expect(terminal.text().trim()).toBe('a stray line');
});

test('CI leaves colour on, and NO_COLOR turns it off', async () => {
  expect((await start({ env: { CI: 'true' } })).output()).toContain('38;2;255;0;0');
  expect((await start({ env: { NO_COLOR: '1' } })).output()).not.toContain('38;');
});

test.runIf(process.platform === 'linux')(
  'a stalled terminal misses frames, then gets the last',
  async () => {
    const done = join(scratchFolder(), 'done');
    const terminal = await start({ columns: 200, rows: 50, env: { FLOOD_DONE: done } });
    terminal.stall();
    terminal.send('f');
    await vi.waitFor(() => expect(existsSync(done)).toBe(true), { timeout: 60_000 });
    terminal.unstall();
    await terminal.until('frame 500');
    // All 500 frames would be five million bytes.
    expect(terminal.output().length).toBeLessThan(500_000);
  },
);
