import { expect, test } from 'vitest';
import {
  Cancelled,
  cancellable,
  cancellableAsync,
} from '../../../source/engine/core/cancellation.js';
import { monitored } from '../../support/work-monitor.js';

test('work that is not cancelled gives its result', () => {
  monitored();
  expect(cancellable(() => 7)).toBe(7);
});

test.each([
  ['plain', cancellable],
  ['asynchronous', cancellableAsync],
])('%s work is cancelled even after its own last look', async (_, run) => {
  const monitor = monitored();
  await expect(async () => run(monitor.cancel)).rejects.toThrow(Cancelled);
});
