import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LiveCode } from '../../../source/playback/live-code.js';
import { highlight } from '../../../source/ui/source-code/highlighter.js';
import { sourceRows } from '../../../source/ui/source-code/source-rows.js';
import { scratchFolder } from '../../support/cli.js';
import { renderWorld } from '../../support/dashboard.js';
import { builtInScene, sceneOf } from '../../support/worlds.js';

const FILES = {
  'pacer.ts': `import { Bug } from 'critter-tui';
export class Pacer extends Bug {
  steps = 0;
  act() {
    if (this.steps > 5) {
      this.turn();
    }
    if (++this.steps === 2) throw new Error('dizzy');
  }
}`,
  'Pacer.java': `import info.gridworld.actor.Bug;
public class Pacer extends Bug {
\tint steps;
\tpublic void act() {
\t\tif (steps > 5) {
\t\t\tturn();
\t\t}
\t\tif (++steps == 2) throw new Error("dizzy");
\t}
}`.replaceAll('\n', '\r\n'),
};

async function openWith(name, text = FILES[name]) {
  const code = await LiveCode.load([join(scratchFolder({ [name]: text }), name)]);
  onTestFinished(() => code.close());
  const actors = [
    { type: 'pacer', row: 0, col: 0 },
    { type: 'rock', row: 0, col: 1 },
  ];
  const scene = sceneOf({ kind: 'gridworld', rows: 12, cols: 12, actors }, code.runtime);
  return renderWorld(scene, { code });
}

const markedLines = (view, mark) =>
  [...view.text().matchAll(new RegExp(`│ ${mark} +(\\d+) `, 'g'))].map(([, line]) => Number(line));

test.each(Object.keys(FILES))('%s is shown with the lines that ran, or failed', async (name) => {
  const view = await openWith(name);
  view.press('e');
  expect(view.text()).toContain(`${name}:4`);
  expect(view.text()).toContain('steps: 0 → 1');
  expect(markedLines(view, '▶')).toEqual([5, 8]);
  expect(view.text()).not.toMatch(/\\[rt]/);

  view.press('n', 'j', 'n');
  await view.until(/dizzy.*Pacer #1 at \(0, 0\)/s);
  expect(view.text()).toContain(`${name}:8`);
  expect(markedLines(view, '✗')).toEqual([8]);
  // The legend, and the world's last row.
  expect(view.text()).toMatch(/rock +1/);
  expect(view.text()).toMatch(/^│ *11 /m);
});

test('a long method scrolls, and opens again at its top', async () => {
  const filler = Array.from({ length: 40 }, (_, n) => `this.setDirection(${n});`).join('\n');
  const view = await openWith(
    'pacer.ts',
    FILES['pacer.ts'].replace('act() {', `act() {\n${filler}`),
  );
  view.press('e');
  expect(view.text()).not.toContain('dizzy');
  view.type('j'.repeat(60));
  expect(view.text()).toContain('dizzy');
  view.press('esc', 'e');
  expect(view.text()).toContain('setDirection(0)');
});

test.each([
  ['wizard', /critter\.ts:\d+/, 'getNeighbors'],
  ['walk', /critter\.ts:\d+/, 'random.pick'],
])('a built-in of %s shows its own source', (name, place, code) => {
  const view = renderWorld(builtInScene(name, { seed: 1, rows: 9, cols: 9 }), { columns: 160 });
  view.press('e');
  expect(view.text()).toMatch(place);
  expect(view.text()).toContain(code);
});

test.each([
  ['A.java', ['int n = 1; // one'], { int: 'type', 1: 'number', '// one': 'comment' }],
  ['a.ts', ["return 'if';"], { return: 'keyword', "'if'": 'string' }],
  ['a.ts', [' * if so', ' */', 'if (so) go();'], { ' * if so': 'comment', if: 'keyword' }],
])('%s is highlighted: %j', (file, lines, scopes) => {
  const tokens = highlight(lines, file);
  expect(tokens.map((line) => line.map(({ text }) => text).join(''))).toEqual(lines);
  const found = Object.fromEntries(tokens.flat().map(({ text, scope }) => [text, scope]));
  expect(found).toMatchObject(scopes);
});

test('a long line wraps at a bracket or a space, and loses nothing', () => {
  const lines = ['    act() {', '        product.setColor(actor.getColor(), 1);'];
  const rows = sourceRows({ file: 'a.ts', firstLine: 1, lines, ran: [] }, 28);
  const spelled = ({ indent, letters }) =>
    ' '.repeat(indent) + letters.map(({ text }) => text).join('');
  expect(rows.map(spelled)).toEqual([
    'act() {',
    '  product.setColor(',
    '    actor.getColor(),',
    '    1);',
  ]);
});
