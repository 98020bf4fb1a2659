import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runBatch } from '../../source/experiments/batch.js';
import { Metric } from '../../source/experiments/metric.js';
import { planExperiment } from '../../source/experiments/plan.js';
import { Results } from '../../source/experiments/results.js';
import { runTrials } from '../../source/experiments/run-trials.js';
import { builtInRuntime } from '../../source/student-code/runtime.js';
import { findBuiltInWorld } from '../../source/worlds/catalogue.js';
import { builtInSource } from '../../source/worlds/scene/compose.js';

function planOf(world, conditions, trials, sweeps = []) {
  const source = builtInSource(findBuiltInWorld(world));
  const request = { source, conditions: { seed: 1, ...conditions }, sweeps, trials };
  return planExperiment(request, [], () => {});
}

function inBatches(plan, sizes) {
  const results = new Results(plan);
  for (let index = 0; results.trials < plan.trials; index++) {
    const trials = Math.min(sizes[index % sizes.length], plan.trials - results.trials);
    const batch = { variant: 0, firstTrial: 1 + results.trials, trials };
    results.add(runBatch(plan, builtInRuntime, batch));
  }
  return results;
}

async function run(plan, options) {
  const results = new Results(plan);
  const { signal } = new AbortController();
  for await (const batch of runTrials(plan, { signal, ...options })) results.add(batch);
  return results;
}

const digits = ({ outcomes }) =>
  outcomes.flatMap(({ metrics }) =>
    [...metrics.values()].map(({ count, mean, sd, maxTrial }) => [count, mean, sd, maxTrial]),
  );

function metricOf(values) {
  const metric = new Metric();
  for (const [index, value] of values.entries()) metric.add(value, index + 1);
  return metric;
}

test.each([
  [1, 2],
  [3, 3],
  [8, 8],
  [10, 10],
  [16, 16],
])('simulated walks on %i×%i agree with theory', (rows, cols) => {
  const trials = 20_000;
  const [{ metrics, exact }] = inBatches(planOf('walk', { rows, cols }, trials), [trials]).outcomes;
  const { mean, sd } = metrics.get('moves');
  expect(Math.abs(mean - exact.mean)).toBeLessThan((4 * exact.sd) / Math.sqrt(trials));
  expect(Math.abs(sd / exact.sd - 1)).toBeLessThan(0.05);
});

test('no way of cutting the trials into batches changes a digit', () => {
  const plan = planOf('reef', { rows: 5, cols: 5, steps: 6 }, 40);
  const whole = digits(inBatches(plan, [40]));
  const sizes = fc.array(fc.integer({ min: 1, max: 15 }), { minLength: 1 });
  fc.assert(
    fc.property(sizes, (cut) => void expect(digits(inBatches(plan, cut))).toEqual(whole)),
    { numRuns: 15 },
  );
});

test('many threads give the digits that one gives', async () => {
  const plan = planOf('reef', { steps: 4 }, 60, [{ name: 'size', values: [4, 6] }]);
  const threaded = await run(plan, { jobs: 3 });
  expect(threaded.trials).toBe(120);
  expect(digits(threaded)).toEqual(digits(await run(plan, { jobs: 1 })));
});

test('a run can be stopped in the middle of a trial that would never end', async () => {
  const plan = planOf('fish', { steps: Number.MAX_SAFE_INTEGER }, 5);
  const results = await run(plan, { jobs: 2, signal: AbortSignal.timeout(600) });
  expect(results.trials).toBe(0);
});

test("a metric has the sample spread and Student's interval", () => {
  const metric = metricOf([2, 4, 4, 4, 5, 5, 7, 9]);
  expect(metric).toMatchObject({ mean: 5, min: 2, max: 9, minTrial: 1, maxTrial: 8 });
  expect(metric.sd).toBeCloseTo(Math.sqrt(32 / 7), 12);
  expect((metric.ci95[1] - 5) / (metric.sd / Math.sqrt(8))).toBeCloseTo(2.365, 2);
  expect(metricOf([1e9 + 1, 1e9 + 2, 1e9 + 3]).sd).toBe(1);
  expect(metricOf([4]).ci95).toBeNull();
  expect(metricOf([0.1, 0.1, 0.1])).toMatchObject({ mean: 0.1, sd: 0, ci95: [0.1, 0.1] });
});

test('a histogram stays small by widening its bins, and loses no value', () => {
  const { histogram } = metricOf(Array.from({ length: 100_000 }, (_, index) => index - 500));
  expect(histogram.resolution).toBe(100);
  expect(histogram.countBetween(-500, 1000)).toBe(1500);
  expect(histogram.countBetween(-Infinity, Infinity)).toBe(100_000);
});
