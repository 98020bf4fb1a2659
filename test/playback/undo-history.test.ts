import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish, sessionOf } from '../support/session.js';
import { builtInScene } from '../support/worlds.js';

const cell = fc.record({ row: fc.nat(5), col: fc.nat(5) });
const side = fc.integer({ min: 3, max: 8 });
const changesFor = (type, settings) =>
  fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({ action: fc.constant('add'), cell, type: fc.constant(type) }),
    },
    fc.record({ action: fc.constant('erase'), cell }),
    fc.record({ action: fc.constant('move'), cell, to: cell }),
    fc.constant({ action: 'clear' }),
    fc.record({
      action: fc.constant('configure'),
      size: fc.record({ rows: side, cols: side }),
      seed: fc.nat(3),
      settings: fc.constant(settings),
    }),
    fc.record({ restart: fc.constantFrom('same', 'new') }),
  );

/** The scene on show, and the one that the edits still to come lead to. */
function stateOf(session) {
  const { step, edits, lastStep } = session.timeline;
  const scene = session.world.snapshot();
  const future = session.timeline.fork(40);
  future.advance(40, () => true);
  const { hasUnsavedEdits } = session;
  return {
    step,
    lastStep,
    edits: [...edits],
    scene,
    future: future.world.snapshot(),
    hasUnsavedEdits,
  };
}

test.each([
  ['circus', 'bug', {}],
  ['fish', 'fish', { storage: 'vector' }],
])(
  'in %s, undoing restores each earlier scene, and redoing each later one',
  (name, type, settings) => {
    const moves = fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), changesFor(type, settings)), {
      maxLength: 8,
    });
    fc.assert(
      fc.property(fc.nat(99), moves, (seed, moves) => {
        const session = sessionOf(builtInScene(name, { seed, rows: 8, cols: 8 }));
        const earlier = moves.map(([step, change]) => {
          session.player.goTo(step);
          const state = stateOf(finish(session));
          if ('restart' in change) session.restart(change.restart);
          else session.edit(change);
          finish(session);
          return state;
        });

        const last = stateOf(session);
        for (const state of earlier.toReversed()) {
          session.undo();
          expect(stateOf(finish(session))).toEqual(state);
        }
        for (const state of [...earlier, last].slice(1)) {
          session.redo();
          expect(stateOf(finish(session))).toEqual(state);
        }
        expect(session.alert).toBeNull();
      }),
      { numRuns: 25 },
    );
  },
);

test('rocks that were erased before a restart come back with two undos', () => {
  const session = sessionOf(builtInScene('gridworld', { add: [['rock', '17']] }));
  session.player.goTo(1);
  session.edit({ action: 'clear' });
  session.restart('same');
  session.undo();
  session.undo();
  expect([session.world.stepCount, session.world.population]).toEqual([1, 17]);
  expect(session.hasUnsavedEdits).toBe(false);
});

test('an edit that drops later ones says so, and a new edit leaves nothing to redo', () => {
  const session = sessionOf(builtInScene('gridworld'));
  const notices = [];
  session.onNotice = (text) => notices.push(text);
  const addRockAt = (step) => {
    session.player.goTo(step);
    session.edit({ action: 'add', type: 'rock', cell: { row: 0, col: step } });
  };
  for (const step of [4, 5, 2]) addRockAt(step);
  session.undo();
  expect(session.timeline.edits.map(({ step }) => step)).toEqual([4, 5]);
  addRockAt(6);
  session.redo();
  expect(notices).toEqual([
    'This dropped 2 later edits; u undoes it.',
    'Undid adding a rock at (0, 2); U redoes it.',
    'There is nothing to redo.',
  ]);
});
