import { expect, test } from 'vitest';
import { seededRandom } from '../../../source/engine/core/seeds.js';
import { runUntil } from '../../../source/playback/search/run-until.js';
import { finish, sessionOf } from '../../support/session.js';
import { builtInScene, stepped, worldOf } from '../../support/worlds.js';

const STEPS = 60;
const EDIT = { step: 20, edit: { action: 'erase', cell: { row: 3, col: 3 } } };

/** What a patient user would note down at each step. */
function notesOf(scene) {
  const world = worldOf(scene);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const told = [];
    if (step > 0) world.step({ isListening: true, hear: ({ sentence }) => told.push(sentence) });
    if (step === EDIT.step) world.edit(EDIT.edit);
    const actors = world.actorViews().map((view) => ({ ...view, ...world.inspect(view) }));
    return { actors, told: told.join(), snapshot: world.snapshot() };
  });
}

function isMet({ kind, actor, cell, type, count }, before, after) {
  const both = (read) => [before, after].map(({ actors }) => read(actors));
  if (kind === 'count') {
    const [from, to] = both((all) => all.filter((a) => !type || a.actorType.type === type).length);
    return (from < count && to >= count) || (from > count && to <= count);
  }
  const [was, is] = both((all) =>
    all.find((a) => (cell ? a.row === cell.row && a.col === cell.col : a.id === actor.id)),
  );
  const differs = (...keys) => keys.some((key) => `${was?.[key]}` !== `${is?.[key]}`);
  const isReborn = after.told.includes(`#${actor?.id} was reborn`);
  return {
    born: (!was && is) || (was && is && isReborn),
    removed: (was && !is) || (was && is && isReborn),
    moves: differs('row', 'col'),
    changes: differs('direction', 'color', 'fields'),
    cell: differs('id', 'direction', 'color'),
  }[kind];
}

function randomCondition(random, notes) {
  const { actors } = random.pick(notes);
  const actor = random.pick(actors);
  const kind = random.pick(['born', 'removed', 'moves', 'changes', 'cell', 'count']);
  if (kind === 'cell') return { kind, cell: { row: actor.row, col: actor.col } };
  if (kind !== 'count') return { kind, actor };
  const type = random.pick([undefined, actor.actorType.type]);
  return { kind, type, count: actors.filter((a) => !type || a.actorType.type === type).length };
}

test.each([
  ['circus', { rows: 9, cols: 9 }],
  ['phoenix', {}],
  ['reef', { rows: 8, cols: 8 }],
])('in %s it stops where stepping one at a time would, in both directions', (name, size) => {
  const random = seededRandom(15);
  const scene = builtInScene(name, size);
  const notes = notesOf(scene);
  const session = sessionOf(scene);
  session.player.goTo(EDIT.step);
  finish(session).edit(EDIT.edit);
  const found = new Set();

  for (let trial = 0; trial < 90; trial++) {
    const condition = randomCondition(random, notes);
    const start = random.int(STEPS + 1);
    const way = random.pick(['forwards', 'backwards']);
    const steps = notes.flatMap((note, step) =>
      step > 0 && isMet(condition, notes[step - 1], note) ? step : [],
    );
    const wanted =
      way === 'forwards' ? steps.find((n) => n > start) : steps.findLast((n) => n < start);
    if (wanted === undefined && way === 'forwards') continue;
    if (wanted !== undefined) found.add(`${condition.kind} ${way}`);

    session.player.goTo(start);
    runUntil(finish(session), condition, way);
    expect(finish(session).world.snapshot(), `${condition.kind} ${way} from ${start}`).toEqual(
      notes[wanted ?? start].snapshot,
    );
  }
  expect(found.size).toBeGreaterThanOrEqual(10);
});

test('it stops where a walk ends', () => {
  const scene = builtInScene('walk');
  const session = sessionOf(scene);
  runUntil(session, { kind: 'count', count: 5 }, 'forwards');
  expect(finish(session).world.snapshot()).toEqual(stepped(worldOf(scene), 10_000).snapshot());
});
