import { expect, test } from 'vitest';
import { meanOf } from '../../../source/charts/results-chart.js';
import { trialRun } from '../../../source/ui/experiments/trial-run.js';

const design = {
  world: 'walk',
  conditions: { rows: 5, cols: 5 },
  sweeps: [],
  trials: 200,
  reading: meanOf('moves'),
};

async function work(run, { stopsEarly = false } = {}) {
  const leaving = new AbortController();
  for await (const _ of run.run(leaving.signal)) if (stopsEarly) leaving.abort();
}

test('an experiment that is left and come back to goes on, to the same trials', async () => {
  const [whole, resumed] = [trialRun(design, 7), trialRun(design, 7)];
  await Promise.all([work(whole), work(resumed, { stopsEarly: true })]);
  expect(resumed.progress().done).toBeGreaterThan(0);
  expect(resumed.progress().done).toBeLessThan(200);
  await work(resumed);
  expect(resumed.csv()).toBe(whole.csv());
});
