// Colours for terminals that have fewer than all of them.
import type { ColorDepth } from './capabilities.js';
import { channels, contrast, DEFAULT_COLOR, type Rgb, rgb } from './style.js';

/** The sixteen basic colours as a typical terminal shows them; each terminal has its own. */
const BASIC: readonly Rgb[] = [
  0x000000, 0xcd3131, 0x0dbc79, 0xc4a000, 0x2450c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5, 0x666666,
  0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xffffff,
];
const BLACK = 0;
const SILVER = 7;
const GREY = 8;
const WHITE = 15;
const BRIGHT = 8;
const LEAST_CONTRAST = 2.2;
const MOST_SPELLED = 4096;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

export function basicColor(index: number): Rgb {
  return BASIC[index] ?? DEFAULT_COLOR;
}

/** The SGR parameters for text of one colour on another; empty where the default will do. */
export function colorCodes(
  depth: ColorDepth,
  color: Rgb,
  background: Rgb,
  isText: boolean,
): [color: string, background: string] {
  if (depth === 'none') return ['', ''];
  if (depth === '16') return basicCodes(color, background, isText);
  return [colorCode(depth, 38, color), colorCode(depth, 48, background)];
}

/** A frame spells the same few colours over and over. */
const spelled = new Map<number, string>();

function colorCode(depth: '256' | 'truecolor', base: 38 | 48, color: Rgb): string {
  if (color === DEFAULT_COLOR) return '';
  const key = 4 * color + (base === 38 ? 0 : 1) + (depth === '256' ? 0 : 2);
  let code = spelled.get(key);
  if (code === undefined) {
    const value = depth === '256' ? [5, nearestOf256(color)] : [2, ...channels(color)];
    code = [base, ...value].join(';');
    if (spelled.size >= MOST_SPELLED) spelled.clear();
    spelled.set(key, code);
  }
  return code;
}

function basicCodes(color: Rgb, background: Rgb, isText: boolean): [string, string] {
  const code = (base: number, index: number): string =>
    String(index < BRIGHT ? base + index : base + 60 + index - BRIGHT);
  if (background === DEFAULT_COLOR) {
    return [color === DEFAULT_COLOR ? '' : code(30, nearestOf16(color)), ''];
  }
  const ground = nearestOf16(background);
  const ink = color === DEFAULT_COLOR ? SILVER : nearestOf16(color);
  return [code(30, isText ? legibleOn(ground, ink) : ink), code(40, ground)];
}

function legibleOn(ground: number, ink: number): number {
  const isLegible = (index: number): boolean =>
    contrast(basicColor(index), basicColor(ground)) >= LEAST_CONTRAST;
  const brighterOrDarker = ink ^ BRIGHT;
  return [ink, brighterOrDarker, GREY, WHITE].find(isLegible) ?? BLACK;
}

/** By hue and not by distance, which would turn every soft colour grey. */
function nearestOf16(color: Rgb): number {
  const [red, green, blue] = channels(color);
  const most = Math.max(red, green, blue);
  const least = Math.min(red, green, blue);
  if (most - least < 56) {
    const lightness = (most + least) / 2;
    if (lightness < 64) return BLACK;
    if (lightness < 150) return GREY;
    return lightness < 215 ? SILVER : WHITE;
  }
  const bit = (channel: number): number => (channel > (most + least) / 2 ? 1 : 0);
  return bit(red) + 2 * bit(green) + 4 * bit(blue) + (most > 215 ? BRIGHT : 0);
}

/** The nearer of the closest colour in the 6×6×6 cube and the closest of the 24 greys. */
function nearestOf256(color: Rgb): number {
  const [red, green, blue] = channels(color);
  const step = (channel: number): number =>
    channel < 48 ? 0 : Math.max(1, Math.floor((channel - 35) / 40));
  const level = (channel: number): number => CUBE_LEVELS[step(channel)] ?? 0;
  const greyStep = Math.max(0, Math.min(23, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const grey = 8 + 10 * greyStep;
  const cube = rgb(level(red), level(green), level(blue));
  return distance(color, rgb(grey, grey, grey)) < distance(color, cube)
    ? 232 + greyStep
    : 16 + 36 * step(red) + 6 * step(green) + step(blue);
}

function distance(one: Rgb, other: Rgb): number {
  const [red, green, blue] = channels(one);
  const [otherRed, otherGreen, otherBlue] = channels(other);
  return Math.hypot(red - otherRed, green - otherGreen, blue - otherBlue);
}
