// Cells as the text that makes a terminal show them.
import { type Cells, COVERED, WIDE } from './cells.js';
import { type Appearance, Pen } from './pen.js';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const RESET_STYLE = '\x1b[0m';

/** One synchronized update from `shown` to `next`: empty if they are alike, whole if none is shown. */
export function encodeChanges(
  shown: Cells | undefined,
  next: Cells,
  appearance: Appearance,
): string {
  const pen = new Pen(appearance);
  let output = '';
  for (let y = 0; y < next.height; y++) {
    const changed: number[] = [];
    for (let index = y * next.width; index < (y + 1) * next.width; index++) {
      if (!shown?.looksLike(next, index) && next.glyphs[index] !== COVERED) changed.push(index);
    }
    if (changed.length > 0)
      output += encodeRow(next, y, shown ? byStyle(next, changed) : changed, pen);
  }
  return output && BEGIN_UPDATE + output + RESET_STYLE + END_UPDATE;
}

/** A colour takes several times the bytes of a move, so cells of one style are written together. */
function byStyle(cells: Cells, indexes: number[]): number[] {
  const ordered: number[] = [];
  while (indexes.length > 0) {
    const first = indexes[0] as number;
    let left = 0;
    for (const index of indexes) {
      if (cells.hasSameStyle(first, index)) ordered.push(index);
      else indexes[left++] = index;
    }
    indexes.length = left;
  }
  return ordered;
}

function encodeRow(cells: Cells, y: number, indexes: readonly number[], pen: Pen): string {
  let output = '';
  let cursor: number | undefined;
  for (const index of indexes) {
    const x = index - y * cells.width;
    if (cursor === undefined) output += `\x1b[${y + 1};${x + 1}H`;
    else if (cursor !== x) output += moveTo(x);
    output += pen.write(cells, index);
    // Terminals disagree about the width of emoji, so never count on where one left the cursor.
    cursor = (cells.flags[index] ?? 0) & WIDE ? undefined : x + 1;
  }
  return output;
}

const moves: string[] = [];

function moveTo(column: number): string {
  moves[column] ??= `\x1b[${column + 1}G`;
  return moves[column];
}
