import { expect, test } from 'vitest';
import { ClockReadings } from '../../../source/playback/timeline/clock-readings.js';
import { Timeline } from '../../../source/playback/timeline/timeline.js';
import { at, loadClasses } from '../../support/user-classes.js';
import { sceneOf } from '../../support/worlds.js';

test('a replay is told the times that the first run was, however they were asked for', async () => {
  const { runtime, classes, printed } = await loadClasses(`import * as hooks from 'node:perf_hooks';
    const [loaded, now] = [performance.now(), Date.now];
    export class Mine extends lib.Bug {
      born = performance.now();
      act() {
        const start = Date.now();
        while (new Date().getTime() === start);
        console.log(loaded, this.born, start, now(), hooks.performance.now(), process.hrtime(), process.hrtime.bigint());
      }
    }`);
  const file = { kind: 'gridworld', rows: 2, cols: 2, seed: 1, actors: [at('mine', 0, 0)] };
  const timeline = new Timeline(sceneOf(file, { classes }), runtime);
  timeline.run(3, Infinity);
  const first = printed.splice(0);
  timeline.seek(0);
  timeline.work(Infinity);
  timeline.run(3, Infinity);
  expect(new Set(first).size).toBe(3);
  expect(printed).toEqual(first);
});

test('with no room left, the clock still runs on, and still repeats itself', () => {
  const readings = new ClockReadings(1);
  const readAll = (times) => times.map(readings.reader(() => 'step 1'));
  expect(readAll([10, 20, 30])).toEqual([10, 11, 12]);
  expect(readAll([40, 50, 60])).toEqual([10, 11, 12]);
});
