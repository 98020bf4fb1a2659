import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Cancelled } from '../../source/engine/core/cancellation.js';
import { StatsHistory } from '../../source/playback/timeline/stats-history.js';
import { builtInRuntime } from '../../source/student-code/runtime.js';
import { scratchFolder } from '../support/cli.js';
import { sessionOf } from '../support/session.js';
import { at, loadClasses } from '../support/user-classes.js';
import { monitored } from '../support/work-monitor.js';
import { builtInScene, sceneOf } from '../support/worlds.js';

const addRock = { action: 'add', type: 'rock', cell: { row: 2, col: 2 } };

test('a save made before the step of an edit does not count as saving that edit', () => {
  const session = sessionOf(builtInScene('gridworld'));
  const save = () => session.save(join(scratchFolder({}), 'world.json'), () => {});
  session.player.goTo(5);
  session.edit(addRock);
  session.player.goTo(4);
  save();
  expect(session.hasUnsavedEdits).toBe(true);
  session.player.goTo(5);
  save();
  expect(session.hasUnsavedEdits).toBe(false);
});

test('restarting from an edit makes the actors of a class that is not exported', async () => {
  const { runtime, classes } = await loadClasses(`class Egg extends lib.Rock {}
    export class Hen extends lib.Actor {
      act() { new Egg().putSelfInGrid(this.grid, new Location(0, 1)) }
    }`);
  const file = { kind: 'gridworld', rows: 3, cols: 3, actors: [at('hen', 0, 0)] };
  const session = sessionOf(sceneOf(file, { classes }), runtime);
  session.player.goTo(1);
  session.edit(addRock);
  session.restart('same');
  expect([session.alert, session.world.stepCount]).toEqual([null, 0]);
  expect(session.world.stats()).toMatchObject({ 'count.egg': 1, 'count.hen': 1, 'count.rock': 1 });
});

describe('a world that cannot be made a second time', () => {
  test.each([
    ['a step back', (session) => session.player.goTo(1)],
    ['an explanation', (session) => session.explain(session.world.actorViews()[0])],
    ['an undo', (session) => session.undo()],
    ['a restart', (session) => session.restart('same')],
  ])('stays as it is after %s, and says why', (_, act) => {
    let isBroken = false;
    const session = sessionOf(builtInScene('gridworld'), {
      ...builtInRuntime,
      batchMs: 50,
      create(scene) {
        if (isBroken) throw new Error('Its data file is gone.');
        return builtInRuntime.create(scene);
      },
    });
    session.player.goTo(2);
    session.edit(addRock);
    isBroken = true;
    act(session);
    expect(session.alert.lines).toEqual(['Its data file is gone.']);
    expect([session.world.stepCount, session.world.population]).toEqual([2, 1]);

    isBroken = false;
    session.player.goTo(0);
    session.player.goTo(2);
    expect(session.world.population).toBe(1);
  });
});

describe('an Esc after the world is made, while it is counted', () => {
  function cancelWhileCounting() {
    vi.spyOn(StatsHistory.prototype, 'visit').mockImplementationOnce(monitored().cancel);
  }

  test('still cancels an opening', () => {
    cancelWhileCounting();
    expect(() => sessionOf(builtInScene('gridworld'))).toThrow(Cancelled);
  });

  test('does not call a reload cancelled that has taken place', () => {
    const session = sessionOf(builtInScene('gridworld'));
    const runtime = { ...builtInRuntime };
    cancelWhileCounting();
    session.reload(runtime);
    expect(session.timeline.runtime).toBe(runtime);
  });
});

// A pop-up can be open when a reload or a fault starts a replay.
describe('in the middle of a replay', () => {
  function replaying() {
    const session = sessionOf(builtInScene('gridworld'));
    session.player.goTo(5);
    session.edit(addRock);
    session.player.goTo(9);
    session.timeline.replaceRuntime(builtInRuntime);
    return session;
  }

  test('an edit is made at the step that was on show, and keeps the earlier ones', () => {
    const session = replaying();
    session.edit({ ...addRock, cell: { row: 3, col: 3 } });
    expect(session.timeline.edits.map(({ step }) => step)).toEqual([5, 9]);
    expect([session.world.stepCount, session.world.population]).toEqual([9, 2]);
  });

  test('a save is refused, as it would hold an earlier step', () => {
    const path = join(scratchFolder({}), 'world.json');
    expect(() => replaying().save(path, () => {})).toThrow('still on its way to step 9');
  });
});
