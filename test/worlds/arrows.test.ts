import { expect, test } from 'vitest';
import { arrowOf } from '../../source/worlds/arrows.js';

test.each([
  ['the nearest of eight arrows', { direction: 100, actorType: {} }, '→'],
  ['nothing for a rock', { direction: 0, actorType: { isScenery: true } }, ' '],
  ['nothing for a classic fish', { direction: null, actorType: {} }, ' '],
  ["a tail for a user's fish", { direction: null, actorType: { isStudentType: true } }, '~'],
])('beside its glyph, an actor shows %s', (_, actorView, expected) => {
  expect(arrowOf(actorView)).toBe(expected);
});
