import { expect, test } from 'vitest';
import { renderWorld } from '../../support/dashboard.js';
import { at } from '../../support/user-classes.js';
import { sceneOf } from '../../support/worlds.js';

function open(type) {
  const actors = [at(type, 2, 2), at('rock', 1, 1)];
  const view = renderWorld(sceneOf({ kind: 'gridworld', rows: 5, cols: 5, seed: 1, actors }));
  view.press('tab');
  return {
    ...view,
    edits: () => view.controller.session.timeline.edits,
    call(method) {
      view.press('.');
      view.clickOn(method);
    },
  };
}

test('a question is answered, marked on the grid, and is no edit', () => {
  const view = open('critter');
  view.call('getActors()');
  expect(view.text()).toContain('getActors() gave [rock #2].');
  expect(view.controller.notice.marks).toEqual([{ row: 1, col: 1, role: 'seen' }]);
  expect(view.edits()).toEqual([]);
});

test('a location comes from the cursor, and the call can be undone', () => {
  const view = open('bug');
  const before = view.actors();
  view.call('moveTo(location)');
  view.press('up', 'left', 'enter');
  expect(view.actors()).toMatchObject([at('bug', 1, 1)]);
  expect(view.controller.session.alert).toBeNull();
  view.press('u');
  expect(view.actors()).toEqual(before);
});

test('other arguments are asked for by name, and remembered', () => {
  const view = open('bug');
  view.call('setColor(color)');
  view.type('grene\r');
  expect(view.text()).toContain('color cannot be "grene"');
  view.press('backspace', 'backspace', 'e', 'n', 'enter');
  expect(view.actors()[1].color).toBe('#00ff00');
  view.call('setColor(color)');
  expect(view.text()).toMatch(/color +green/);
});

test('a call that only draws a random number is an edit too', () => {
  const view = open('critter');
  view.call('selectMoveLocation');
  view.type('(0, 0) (4, 4)\r');
  expect(view.text()).toMatch(/gave \((0, 0|4, 4)\)/);
  expect(view.edits()).toHaveLength(1);
});

test('a call that throws changes nothing', () => {
  const view = open('critter');
  const before = view.actors();
  view.call('processActors');
  view.type('#2\r');
  view.call('putSelfInGrid');
  view.press('up', 'enter');
  expect(view.text()).toContain('is already in a grid');
  expect([view.actors(), view.edits()]).toEqual([before, []]);
});

test('a method is found by typing, and the cursor follows each move that it makes', () => {
  const view = open('bug');
  for (const row of [1, 0]) {
    view.type('.move\r');
    expect(view.text()).toContain(`Bug #1 (${row}, 2)`);
  }
  view.type('.setdir\rLocation.EAST\r');
  expect(view.actors()[0]).toMatchObject({ ...at('bug', 0, 2), direction: 90 });
});
