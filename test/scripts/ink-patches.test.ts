import { expect, test } from 'vitest';
import { patch } from '../../scripts/ink-patches.js';

test('a patch whose place has gone fails the build', () => {
  expect(() => patch('ink/build/measure-text.js', 'rewritten')).toThrow('no longer contains');
});
