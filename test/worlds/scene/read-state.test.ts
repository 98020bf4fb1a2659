import { expect, test } from 'vitest';
import { sceneOf } from '../../support/worlds.js';

const fileWith = (value, state = {}) => ({
  ...{ kind: 'gridworld', rows: 3, cols: 3, state },
  actors: [{ id: 2, type: 'bug', row: 0, col: 0, state: { x: value } }],
});
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);

test('numbers in quotes are read as numbers, as they are elsewhere in a file', () => {
  const values = [{ actor: '2' }, { shared: '0' }, { location: ['1', '2'] }];
  const { state, actors } = sceneOf(fileWith(values, { seed: '7', shared: [[]] }));
  expect(state.seed).toBe(7);
  expect(actors[0].state.x).toEqual([{ actor: 2 }, { shared: 0 }, { location: [1, 2] }]);
});

test('state may be nested 64 deep', () => {
  expect(sceneOf(fileWith(nested(63))).actors[0].state.x).toEqual(nested(63));
});

test.each([
  [nested(64), {}, 'actors[0].state is nested deeper than the limit of 64.'],
  [1, { shared: [nested(64)] }, 'state is nested deeper than the limit of 64.'],
  [{ laps: 2 }, {}, 'actors[0].state.x needs exactly one tag, not "laps"'],
  [{ actor: 3 }, {}, 'actors[0].state.x.actor is 3, but no actor has that id.'],
  [{ shared: 0 }, {}, 'actors[0].state.x.shared is 0, but state.shared has no such object.'],
  [1, { shared: [{ shared: 0 }] }, 'state.shared[0] must be an object, not a reference to one.'],
  [{ location: [1] }, {}, 'actors[0].state.x.location must be a row and a column'],
])('case %# of a faulty state is refused with the place and the cause', (value, state, message) => {
  expect(() => sceneOf(fileWith(value, state))).toThrow(message);
});
