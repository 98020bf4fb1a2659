import { expect, test } from 'vitest';
import { arrowOf } from '../../source/worlds/arrows.js';

test.each([
  ['the nearest of eight arrows', { direction: 100, species: {} }, '→'],
  ['nothing for a rock', { direction: 0, species: { isScenery: true } }, ' '],
  ['nothing for a classic fish', { direction: null, species: {} }, ' '],
  ["a tail for a user's fish", { direction: null, species: { isUsers: true } }, '~'],
])('beside its glyph, an actor shows %s', (_, sprite, expected) => {
  expect(arrowOf(sprite)).toBe(expected);
});
