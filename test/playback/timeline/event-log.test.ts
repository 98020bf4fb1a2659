import { expect, test } from 'vitest';
import { EventLog } from '../../../source/playback/timeline/event-log.js';

function logOf(briefs, isNote) {
  const log = new EventLog();
  for (const brief of briefs) log.add({ brief, sentence: brief, isRoutine: false, isNote }, 1);
  return log.latest(9).map(({ brief, times }) => `${brief}${times}`);
}

test('like events of one step share a line', () => {
  expect(logOf(['a', 'b', 'a'], false)).toEqual(['a2', 'b1']);
});

test('what users print keeps its order', () => {
  expect(logOf(['a', 'b', 'a', 'a'], true)).toEqual(['a1', 'b1', 'a2']);
});
