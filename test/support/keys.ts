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
  'ctrl+c': '\x03',
  'ctrl+z': '\x1a',
};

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
