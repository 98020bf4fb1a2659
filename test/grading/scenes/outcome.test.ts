import { expect, onTestFinished, test } from 'vitest';
import { hearRenewals } from '../../../source/grading/process/time-allowed.js';
import { runScene } from '../../../source/grading/scenes/outcome.js';
import { builtInRuntime } from '../../../source/student-code/runtime.js';
import { sceneOf } from '../../support/worlds.js';

test.each([
  ['small scene share their time', 1, 0],
  ['large scene each have their own time', 100, 3],
])('the runs of a %s', (_, steps, expected) => {
  let renewals = 0;
  hearRenewals(() => renewals++);
  onTestFinished(() => hearRenewals(() => {}));
  const scene = sceneOf({ kind: 'gridworld', rows: 10, cols: 10, seed: 1, add: { rock: 100 } });
  for (const seed of [1, 2, 3]) runScene(builtInRuntime, { scene, steps }, seed);
  expect(renewals).toBe(expected);
});
