// Cells as the text that makes a terminal show them.
import { type Cells, COVERED, WIDE } from './cells.js';
import { type Look, Pen } from './pen.js';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const RESET_STYLE = '\x1b[0m';

/** One synchronized update from `shown` to `next`: empty if they are alike, whole if none is shown. */
export function encodeChanges(shown: Cells | undefined, next: Cells, look: Look): string {
  const pen = new Pen(look);
  let output = '';
  for (let y = 0; y < next.height; y++) {
    let cursor: number | undefined;
    for (let x = 0, index = y * next.width; x < next.width; x++, index++) {
      if (shown?.looksLike(next, index) || next.glyphs[index] === COVERED) continue;
      if (cursor === undefined) output += `\x1b[${y + 1};${x + 1}H`;
      else if (cursor < x) output += `\x1b[${x - cursor}C`;
      output += pen.write(next, index);
      // Terminals disagree about the width of emoji, so never count on where one left the cursor.
      cursor = (next.flags[index] ?? 0) & WIDE ? undefined : x + 1;
    }
  }
  return output && BEGIN_UPDATE + output + RESET_STYLE + END_UPDATE;
}
