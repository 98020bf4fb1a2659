import { expect, test } from 'vitest';
import { inBatches } from '../../source/grading/process/batches.js';

const scene = (actors) => ({
  kind: 'scene',
  reference: { outcomes: [{ frames: [Array(actors)] }] },
});
const sizesOf = (tasks) => inBatches(tasks).map((batch) => batch.length);

test('small scenes share one process, however many they are', () => {
  expect(sizesOf(Array(100).fill(scene(50)))).toEqual([100]);
});

test("large scenes do not fill one process's memory between them", () => {
  expect(sizesOf(Array(5).fill(scene(90_000)))).toEqual([2, 2, 1]);
  expect(sizesOf(Array(5).fill({ kind: 'learn', steps: 1000 }))).toEqual([2, 2, 1]);
});

test('a requirement stays with the check before it', () => {
  expect(sizesOf([scene(250_000), { kind: 'check' }, { kind: 'requirement' }])).toEqual([3]);
});
