import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LiveCode } from '../../../source/playback/live-code.js';
import { scratchFolder } from '../../support/cli.js';
import { renderWorld } from '../../support/dashboard.js';
import { at } from '../../support/user-classes.js';
import { sceneOf } from '../../support/worlds.js';

const grid = (...actors) => ({ kind: 'gridworld', rows: 5, cols: 5, actors });
/** It walks north for four steps, and turns on the fifth. */
const loneBug = sceneOf(grid(at('bug', 4, 0)));

async function openWith(body) {
  const text = `import { Critter } from 'critter-tui';
    export class Rogue extends Critter { turns = 0; ${body} }`;
  const code = await LiveCode.load([join(scratchFolder({ 'rogue.ts': text }), 'rogue.ts')]);
  onTestFinished(() => code.close());
  return renderWorld(sceneOf(grid(at('rogue', 2, 2)), code.runtime), { code });
}

test('> and < run to the next and the last such step, and say what happened', async () => {
  const view = renderWorld(loneBug);
  view.press('>', 'down', 'enter');
  await view.until('Step 5: Bug #1 changed heading.');
  view.press('<', 'up', 'enter');
  await view.until('Step 4: Bug #1 moved from (1, 0) to (0, 0).');
  view.press('<', 'down', 'enter');
  await view.until('There is no step before 4 in which bug #1 changes.');
  expect(view.controller.world.stepCount).toBe(4);
});

test('a count is asked for', async () => {
  const view = renderWorld(loneBug);
  view.press('>', 'end', 'enter', 'right', 'right', 'tab', '3', 'enter');
  await view.until('Step 3: The flower count went from 2 to 3.');
});

test('a search that finds nothing shows its progress until Esc, and the world stays put', async () => {
  const view = renderWorld(loneBug);
  view.press('>', 'down', 'down', 'down', 'enter');
  await view.until(/Running until bug #1 is removed… step [1-9]/);
  view.press('esc');
  expect(view.text()).not.toContain('Running');
  expect(view.controller.world.stepCount).toBe(0);
});

test('it finds a broken rule in both directions', async () => {
  const view = await openWith(`getMoveLocations() {
    if (++this.turns % 7 === 0) this.setDirection(this.getDirection() + 90);
    return super.getMoveLocations();
  }`);
  view.press('>', 'end', 'enter');
  await view.until('Step 7: Rogue.getMoveLocations broke a rule.');
  view.press('>', 'enter');
  await view.until('Step 14:');
  view.press('<', 'enter');
  await view.until('Step 7:');
  expect(view.text()).toContain('A rule was broken');
});

test('it stops before a step that fails', async () => {
  const view = await openWith(`act() { if (++this.turns === 9) throw new Error('dizzy'); }`);
  view.press('>', 'enter');
  await view.until(/dizzy.*Step 9: It fails/s);
  expect(view.controller.world.stepCount).toBe(8);
});

test('the log is filtered as you type, holds what was printed, and goes to a step', async () => {
  const view = await openWith(`act() { console.log('turn', ++this.turns); }`);
  view.type('g300\r');
  await view.until(/step 300 +paused/);
  view.type('/turn 42');
  await view.until(/ 42 › turn 42 .*\n.* 142 › turn 142 .*\n.* 242 › turn 242/);
  view.press('up', 'enter');
  await view.until('Step 142: turn 142');
  expect(view.controller.world.stepCount).toBe(142);
});

test.each(['?', ':until', ':log'])('%s tells of the keys', (keys) => {
  const view = renderWorld(loneBug, { rows: 50 });
  view.type(keys);
  expect(view.text()).toMatch(/Run back or on until|Run back until.* < |event log +\/ /);
});
