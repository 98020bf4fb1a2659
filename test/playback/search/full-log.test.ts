import { expect, test } from 'vitest';
import { FullLog } from '../../../source/playback/search/full-log.js';
import { LogFilter } from '../../../source/playback/search/log-filter.js';
import { finish, sessionOf } from '../../support/session.js';
import { builtInScene, worldOf } from '../../support/worlds.js';

const STEPS = 300;
const scene = builtInScene('circus');

const narration = [];
for (const world = worldOf(scene); world.stepCount < STEPS; ) {
  const step = world.stepCount + 1;
  world.step({ isListening: true, hear: ({ sentence }) => narration.push(`${step} ${sentence}`) });
}

/** Scrolls from one end to the other of a run that was jumped over, and so never told. */
function readAll(typed, way) {
  const session = sessionOf(scene);
  session.player.goTo(STEPS);
  const log = new FullLog(finish(session).player, new LogFilter(typed), -way * Infinity);
  const lines = [];
  let mostHeld = 0;
  for (let last = null; finish(session) && log.chosen !== last; log.moveBy(way)) {
    last = log.chosen;
    lines.push(`${last.step} ${last.text}`);
    mostHeld = Math.max(mostHeld, log.entries.length);
  }
  return { lines: way > 0 ? lines : lines.reverse(), mostHeld };
}

test.each([1, -1])('scrolling by %i passes every event once, without holding them all', (way) => {
  const { lines, mostHeld } = readAll('', way);
  expect(lines).toEqual(narration);
  expect(mostHeld).toBeLessThan(narration.length * 0.7);
});

test.each([
  ['REBORN', /reborn/],
  ['#5', /#5\b/],
  ['wizard  rock', /^(?=.*wizard).*rock/i],
  ['(7,10)', /\(7, 10\)/],
])('the filter %j keeps what matches %s', (typed, pattern) => {
  const wanted = narration.filter((line) => pattern.test(line));
  expect(wanted.length).toBeGreaterThan(1);
  expect(readAll(typed, -1).lines).toEqual(wanted);
});
