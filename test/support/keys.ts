/** What a terminal sends for each key that a keymap names. */
export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  esc: '\x1b',
  tab: '\t',
  'shift+tab': '\x1b[Z',
  space: ' ',
  backspace: '\x7f',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  'ctrl+a': '\x01',
  'ctrl+e': '\x05',
  'ctrl+k': '\x0b',
  'ctrl+u': '\x15',
  'ctrl+w': '\x17',
  'alt+b': '\x1bb',
  'alt+d': '\x1bd',
  'alt+f': '\x1bf',
  'ctrl+left': '\x1b[1;5D',
  'ctrl+c': '\x03',
  'ctrl+z': '\x1a',
};

/** From the terminals' terminfo entries: what is sent, and xterm's spelling of that key. */
export const OTHER_SPELLINGS = [
  ['Up in application mode', '\x1bOA', KEYS.up],
  ['Home in application mode', '\x1bOH', KEYS.home],
  ['3 on the keypad', '\x1bOs', '3'],
  ['+ on the keypad', '\x1bOk', '+'],
  ['Enter on the keypad', '\x1bOM', KEYS.enter],
  ["xterm's Alt-Left", '\x1b[1;3D', KEYS['ctrl+left']],
  ["xterm's Ctrl-Delete", '\x1b[3;5~', KEYS.delete],
  ["rxvt's Ctrl-Down", '\x1bOb', '\x1b[1;5B'],
  ["rxvt's Shift-Left", '\x1b[d', '\x1b[1;2D'],
  ["rxvt's Alt-Left", '\x1b\x1b[D', KEYS['ctrl+left']],
  ["rxvt's Home", '\x1b[7~', KEYS.home],
  ["rxvt's Shift-Delete", '\x1b[3$', KEYS.delete],
  ["rxvt's Ctrl-End", '\x1b[8^', '\x1b[1;5F'],
  ["the Linux console's End", '\x1b[4~', KEYS.end],
  ["the Linux console's Shift-Tab", '\x1b\t', KEYS['shift+tab']],
  ["macOS Terminal's Option-Right", '\x1bf', KEYS['alt+f']],
  ["iTerm2's Option-Home", '\x1b[1;9H', '\x1b[1;5H'],
  ['Alt-Backspace', '\x1b\x7f', KEYS['ctrl+w']],
];

/** Chords, function keys, Insert, the keypad's centre, and reports that were never asked for. */
export const UNUSED_SEQUENCES = [
  ...[
    'q',
    'X',
    '1',
    'é',
    '\r',
    ' ',
    'OP',
    'O2P',
    '[1;2P',
    '[15~',
    '[23$',
    '[11^',
    '[[A',
    '\x1b[11~',
  ],
  ...['[2~', '[E', '[G', '[I', '[?1;2c', '[?2026;2$y', '[27;5;13~', '[97;5u'],
  ...[']11;rgb:0000/0000/0000\x07', 'P>|XTerm(390)\x1b\\'],
].map((sequence) => `\x1b${sequence}`);

export const paste = (text) => `\x1b[200~${text}\x1b[201~`;

export function mouseReport(action, x, y) {
  const button = { click: 0, wheelUp: 64, wheelDown: 65 }[action];
  return `\x1b[<${button};${x + 1};${y + 1}M`;
}

/** The column and row at which some text first appears on a screen. */
export function locate(screen, wanted) {
  const lines = screen.split('\n');
  const y = lines.findIndex((line) => line.includes(wanted));
  if (y === -1) throw new Error(`"${wanted}" is not on the screen:\n${screen}`);
  return [lines[y].indexOf(wanted), y];
}
