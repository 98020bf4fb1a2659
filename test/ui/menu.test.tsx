import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Recovery } from '../../source/playback/recovery/recovery.js';
import { App } from '../../source/ui/app.js';
import { scratchFolder } from '../support/cli.js';
import { renderView } from '../support/ink.js';

test('the menu lists every way in, and previews the highlighted world', async () => {
  const view = renderView(<App />);
  for (const label of [
    '❯ Random walk',
    'Circus',
    'Fish',
    'Tic-tac-toe',
    'More worlds…',
    'Experiments',
    'Open a file…',
    'Quit',
  ]) {
    expect(view.text()).toContain(label);
  }
  view.press('down');
  await view.until(/╭─ Circus ─/);
  const first = view.text();
  expect(first).toContain('▀▀▀');
  await expect.poll(view.text, { timeout: 30_000 }).not.toBe(first);
});

test('the Experiments entry previews a histogram that fills in', async () => {
  const view = renderView(<App />);
  view.press('down', 'down', 'down', 'down', 'down');
  await view.until(/Trials by moves.*simulated.*exact/);
  const first = view.text();
  await expect.poll(view.text, { timeout: 30_000 }).not.toBe(first);
});

test('the walk asks for its size, refuses a bad one, and ends squashed', async () => {
  const view = renderView(<App />);
  view.press('enter');
  view.type('2.5\r');
  expect(view.text()).toContain('Rows must be a whole number from 1');
  view.type('\x7f\x7f\x7f1\r1\r');
  await view.until('Squashed after 0 moves.');
  expect(view.text()).toContain('enter go again');
  const [seed] = view.text().match(/seed \d+/);
  view.press('enter');
  expect(view.text()).not.toContain(seed);
});

test('Esc comes back to the entry that was opened', () => {
  const view = renderView(<App />);
  view.press('down', 'down', 'down', 'down', 'enter', 'down', 'enter');
  expect(view.lines()[0]).toContain('critter-tui › Dementor');
  view.press('esc');
  expect(view.text()).toContain('❯ Dementor');
  view.press('esc');
  expect(view.text()).toContain('❯ More worlds…');
});

test('a data file opens with its warnings, and a bad one says why', async () => {
  const folder = scratchFolder({ 'pond.dat': '3 3\n0 0\n0 0\n', 'bad.dat': '3 3\n0 x\n' });
  const view = renderView(<App />);
  view.press('up', 'up', 'enter');
  view.type(`${join(folder, 'bad.dat')}\r`);
  await view.until(/line\s[\s│]*2/);
  view.press('esc', 'enter');
  view.type(`${join(folder, 'pond.dat')}\r`);
  await view.until('Opened with warnings');
  expect(view.lines()[0]).toContain('pond.dat');
});

test('an experiment opens a trial, and Esc returns to the experiment', async () => {
  const view = renderView(<App />);
  view.press('up', 'up', 'up', 'enter');
  await view.until(/enter (open|watch|longest)/);
  view.press('enter');
  await view.until('measured this trial at step');
  view.press('esc');
  expect(view.lines()[0]).toContain('Experiments');
});

test('q quits', async () => {
  const view = renderView(<App />);
  view.press('q');
  await expect.poll(view.hasExited).toBe(true);
});

test('unsaved work that needs code says which, and is discarded only after asking', () => {
  const folder = scratchFolder({
    '1-1.jsonl': '{"recovery":1,"title":"Kennel","code":["hound.ts"]}\n{"actors":[]}\n',
  });
  const view = renderView(<App recovery={new Recovery(folder)} />);
  view.press('enter', 'enter');
  expect(view.text()).toMatch(/❯ Kennel[\s\S]*This needs hound\.ts/);
  view.press('x', 'n');
  expect(readdirSync(folder)).toHaveLength(1);
  view.press('x', 'y');
  expect(readdirSync(folder)).toEqual([]);
  expect(view.text()).toContain('❯ Random walk');
  expect(view.text()).not.toContain('Unsaved');
});
