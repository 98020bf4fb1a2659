import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { toAscii } from '../../source/terminal/ascii.js';
import { colorDepth, needsAscii } from '../../source/terminal/capabilities.js';
import {
  displayWidth,
  fit as fitText,
  pad,
  safeText,
  truncate,
  truncateStart,
} from '../../source/terminal/text.js';

test('control characters are spelled out', () => {
  expect(safeText('a\x1b[2J\n\x9b\u202eé')).toBe(String.raw`a\x1b[2J\n\x9b\u202eé`);
});

test('text is cut by columns, never through a character', () => {
  expect(truncate('日本語です', 6)).toBe('日本…');
  expect(truncateStart('/home/ada/reef.json', 10)).toBe('…reef.json');
  expect(truncate('x'.repeat(1e7), 3)).toBe('xx…');
  expect(pad('ab', 5, 'right')).toBe('   ab');
  expect(fitText('ab', 5)).toBe('ab   ');
});

test('any text fits its width exactly', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(20), (text, width) => {
      expect(stringWidth(fitText(text, width))).toBe(width);
    }),
  );
});

test('the quick measure agrees with the full one', () => {
  const all = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
  expect(all.filter((one) => displayWidth(one) !== stringWidth(one))).toEqual([]);
});

test('ASCII stand-ins keep the width', () => {
  expect(toAscii('╭─ 3×4 ─╮\n❯ é✿→日')).toBe('+- 3x4 -+\n> e*>??');
});

test.each([
  [{ TERM: 'xterm' }, '16'],
  [{ TERM: 'xterm-256color', CI: 'true' }, '256'],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 'truecolor'],
  [{ COLORTERM: 'truecolor', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'dumb' }, 'none'],
])('the colours of %o are %s', (env, depth) => {
  expect(colorDepth(env, 'linux')).toBe(depth);
});

test('a locale that is not UTF-8 means ASCII, except on Windows', () => {
  expect(needsAscii(false, { LC_ALL: 'C', LANG: 'en_US.UTF-8' }, 'linux')).toBe(true);
  expect(needsAscii(false, { LANG: 'en_US.utf8' }, 'linux')).toBe(false);
  expect(needsAscii(false, { LANG: 'C' }, 'win32')).toBe(false);
});
