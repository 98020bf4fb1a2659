import { expect, test } from 'vitest';
import { Bug, Critter } from '../../../source/engine/gridworld/index.js';
import { findSprite } from '../../../source/ui/world-picture/sprites/find-sprite.js';
import { FISH_ART } from '../../../source/ui/world-picture/sprites/fish-art.js';
import { GRIDWORLD_ART } from '../../../source/ui/world-picture/sprites/gridworld-art.js';
import { INK_NAMES } from '../../../source/ui/world-picture/sprites/inks.js';
import { builtInWorlds } from '../../../source/worlds/catalogue.js';
import { builtInScene, worldOf } from '../../support/worlds.js';

const linesOf = ({ size, inks }) =>
  [...inks]
    .map((ink) => INK_NAMES[ink])
    .join('')
    .match(new RegExp(`.{${size}}`, 'g'));

test.each(Object.entries({ ...GRIDWORLD_ART, ...FISH_ART }))('%s is drawn square', (_, art) => {
  const lines = art.trim().split('\n');
  const sizes = lines.map((line) =>
    line
      .trim()
      .split(/ +/)
      .map(({ length }) => length),
  );
  expect(sizes).toEqual([
    ...Array(6).fill([12, 12, 8, 8, 6, 6]),
    ...Array(2).fill([12, 12, 8, 8]),
    ...Array(4).fill([12, 12]),
  ]);
  expect([...art].filter((ink) => !`${INK_NAMES} \n`.includes(ink))).toEqual([]);
});

test.each([6, 8, 12])('at %i pixels, no two types or headings of a world look alike', (tile) => {
  for (const { name } of builtInWorlds) {
    const found = worldOf(builtInScene(name, { rows: 5, cols: 5 })).actorTypes.map(findSprite);
    expect(found.filter(({ isInherited }) => isInherited)).toEqual([]);
    const pictures = found.flatMap(({ sprite }) =>
      [0, 45, 90, 135, 180, 225, 270, 315].map((way) => sprite.drawing(tile, way).inks.join()),
    );
    expect(new Set(pictures).size).toBe(8 * found.length);
  }
});

test("a student's class inherits the sprite of its nearest ancestor", () => {
  class Jumper extends Bug {}
  class Leaper extends Jumper {}
  expect(findSprite({ Class: Leaper })).toEqual({
    sprite: findSprite({ Class: Bug }).sprite,
    isInherited: true,
  });
});

test.each([
  ['lines', ['.y.', '.#.', 'r.g']],
  ['an indented text', '\r\n     y\r\n     #\r\n    r g\r\n  '],
])('its own sprite, as %s, is turned to its heading and enlarged', (_, lines) => {
  class Pin extends Critter {
    static sprite = lines;
  }
  const { sprite, isInherited } = findSprite({ Class: Pin });
  expect(isInherited).toBe(false);
  expect(linesOf(sprite.drawing(3, 90))).toEqual(['r..', '.#y', 'g..']);
  expect(linesOf(sprite.drawing(6, 180))[5]).toBe('..yy..');
  expect(linesOf(sprite.drawing(6, 45))[1][4]).toBe('y');
});

test.each([
  [['.Q.'], 'Odd.sprite has "Q", which is none of . # + - * o x r y g b s.'],
  [7, 'Odd.sprite must be lines of text, such as ".##.".'],
  [['#'.repeat(17)], 'Odd.sprite can be at most 16 lines of 16 characters.'],
])("a sprite of %j is passed over for the parent's, with the reason", (lines, mistake) => {
  class Odd extends Bug {
    static sprite = lines;
  }
  expect(findSprite({ Class: Odd })).toMatchObject({ isInherited: true, mistake });
});
