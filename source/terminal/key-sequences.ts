// What terminals send for keys that are not characters. Each key is given one spelling, xterm's.

const ESC = '\x1b';
const CTRL_W = '\x17';
const SHIFT_TAB = `${ESC}[Z`;

const SHIFT = 1;
const ALT = 2;
const CTRL = 4;
const META = 8;

/** The keypad in application mode, by the letter after `ESC O`. */
const KEYPAD = new Map(
  [...'pqrstuvwxyjklmnoXM'].map((letter, i) => [letter, '0123456789*+,-./=\r'[i]]),
);
/** Keys sent as a number. Home and End are 1 and 4 on the Linux console, and 7 and 8 in rxvt. */
const NUMBERED: Readonly<Record<string, string>> = { 1: 'H', 7: 'H', 4: 'F', 8: 'F' };
/** rxvt ends a numbered key with its modifiers. */
const RXVT_ENDINGS: Readonly<Record<string, number>> = { $: SHIFT, '^': CTRL, '@': CTRL | SHIFT };

const LETTERED_KEY = /^[O[](?:1;)?(\d*)([A-DFH])$/;
const RXVT_ARROW = /^([O[])([a-d])$/;
const NUMBERED_KEY = /^\[([13-8])(?:;(\d+))?([~$^@])$/;

/** The key for what follows an Esc, if it is one that the program has a use for. */
export function keyFor(sequence: string): string | undefined {
  // rxvt and macOS Terminal send Alt with such a key as one more Esc.
  if (sequence.startsWith(ESC)) return cursorKey(sequence.slice(1), ALT);
  // The Linux console's Shift-Tab is Alt-Tab.
  if (sequence === '[Z' || sequence === '\t') return SHIFT_TAB;
  if (sequence === '\x7f' || sequence === '\b') return CTRL_W;
  // These work on words, and are what Option with an arrow sends on a Mac.
  if (/^[bfd]$/.test(sequence)) return ESC + sequence;
  const onKeypad = sequence.startsWith('O') ? KEYPAD.get(sequence.slice(1)) : undefined;
  return onKeypad ?? cursorKey(sequence, 0);
}

function cursorKey(sequence: string, held: number): string | undefined {
  const [, code, letter] = LETTERED_KEY.exec(sequence) ?? [];
  if (letter) return spelled(letter, held | modifiersOf(code));

  const [, opening, arrow] = RXVT_ARROW.exec(sequence) ?? [];
  if (arrow) return spelled(arrow.toUpperCase(), held | (opening === 'O' ? CTRL : SHIFT));

  const [, number, numberCode, ending = ''] = NUMBERED_KEY.exec(sequence) ?? [];
  if (number === undefined) return undefined;
  const homeOrEnd = NUMBERED[number];
  const modifiers = held | (RXVT_ENDINGS[ending] ?? modifiersOf(numberCode));
  return homeOrEnd ? spelled(homeOrEnd, modifiers) : `${ESC}[${number}~`;
}

function modifiersOf(code = ''): number {
  return Math.max(0, Number(code) - 1);
}

/** Ctrl, Alt and Meta all count as Ctrl: each system has its own for moving by a word. */
function spelled(letter: string, modifiers: number): string {
  const kept = (modifiers & SHIFT) | (modifiers & (ALT | CTRL | META) ? CTRL : 0);
  return kept === 0 ? `${ESC}[${letter}` : `${ESC}[1;${kept + 1}${letter}`;
}
