// Reads a frame that Ink rendered, as lines of styled text, into cells.
import { basicColor } from './palette.js';
import { rgb, type Style } from './style.js';
import type { Surface } from './surface.js';

const STYLE_CHANGE = new RegExp(`${'\x1b'}\\[([\\d;]*)m`);
const SIMPLE_CHANGES: Readonly<Record<number, Style>> = {
  1: { bold: true },
  2: { dim: true },
  4: { underline: true },
  7: { inverse: true },
  22: { bold: false, dim: false },
  24: { underline: false },
  27: { inverse: false },
  39: { color: undefined },
  49: { background: undefined },
};

export function paintInkFrame(surface: Surface, frame: string): void {
  for (const [y, line] of frame.split('\n').entries()) {
    let x = 0;
    let style: Style = {};
    // Splitting on a group gives text and parameters by turns.
    for (const [place, part] of line.split(STYLE_CHANGE).entries()) {
      if (place % 2 === 0) x = surface.text(x, y, part, style);
      else style = { ...style, ...styleChange(part) };
    }
  }
}

/** Ink sends one change in each sequence. */
function styleChange(parameters: string): Style | undefined {
  const [code = 0, , red = 0, green = 0, blue = 0] = parameters.split(';').map(Number);
  if (code === 38) return { color: rgb(red, green, blue) };
  if (code === 48) return { background: rgb(red, green, blue) };
  if (code >= 30 && code <= 37) return { color: basicColor(code - 30) };
  if (code >= 90 && code <= 97) return { color: basicColor(code - 82) };
  return SIMPLE_CHANGES[code];
}
