import { characters, displayWidth } from './text.js';

/** Each ASCII character, with the characters that it stands in for. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─╌┄╴╶–—−',
  '=': '━═▄▅≈',
  '|': '│┃║╎┆▏▎▍▕',
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬±',
  '#': '█▉▊▋▌▐▓▇▆■≠',
  ':': '▒',
  '"': '▀“”',
  "'": '‘’',
  _: '▁▂▃',
  '.': '·░∙⋅',
  '~': '…',
  '>': '→❯›»▶▸►≥',
  '<': '←❮‹«◀◂◄≤',
  '^': '↑▲▴',
  v: '↓▼▾✓✔',
  '/': '↗↙╱',
  '\\': '↖↘╲',
  x: '×✗✘╳',
  '*': '✿•★◆',
  o: '●○◦◇°',
  ' ': '\u00a0',
};

const NOT_ASCII = /\P{ASCII}/u;

const standIns = new Map(
  Object.entries(STAND_INS).flatMap(([plain, fancy]) =>
    Array.from(fancy, (character) => [character, plain] as const),
  ),
);

/** The nearest ASCII text of the same width, so that a layout survives. */
export function toAscii(text: string): string {
  return NOT_ASCII.test(text) ? text.split('\n').map(lineToAscii).join('\n') : text;
}

function lineToAscii(line: string): string {
  return characters(line).map(characterToAscii).join('');
}

function characterToAscii(character: string): string {
  if (!NOT_ASCII.test(character)) return character;
  const standIn = standIns.get(character);
  if (standIn !== undefined) return standIn;
  const width = displayWidth(character);
  const unaccented = character.normalize('NFD').charAt(0);
  return (NOT_ASCII.test(unaccented) ? '?' : unaccented).repeat(width);
}
