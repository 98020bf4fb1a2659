import type { ChartLook } from '../../charts/look.js';
import type { Chart } from '../../charts/results-chart.js';
import { colorDepth } from '../../terminal/capabilities.js';
import { Cells } from '../../terminal/cells.js';
import { Pen } from '../../terminal/pen.js';
import { Surface } from '../../terminal/surface.js';
import { isAsciiOnly, print, write } from '../kit/output.js';

const NARROWEST = 30;
const USUAL_WIDTH = 80;
const WIDEST = 110;

/** The terminal keeps its own background, so these show on a dark one and on a light one. */
const COLORS: Omit<ChartLook, 'ascii'> = {
  muted: 0x808896,
  border: 0x808896,
  chart: [0x1fa5c4, 0xd6860d, 0xc45ec0, 0x36a352, 0xe0525e, 0x5c7cf0],
};

export function printChart({ height, paint }: Chart): void {
  const { isTTY, columns } = process.stdout;
  const width = Math.max(NARROWEST, Math.min(columns || USUAL_WIDTH, WIDEST)) - 1;
  const cells = new Cells(width, height);
  const ascii = isAsciiOnly();
  paint(new Surface(cells), { ...COLORS, ascii });

  const depth = isTTY ? colorDepth() : 'none';
  for (let start = 0; start < cells.glyphs.length; start += width) {
    const glyphs = cells.glyphs.slice(start, start + width);
    if (depth === 'none') {
      print(glyphs.join('').trimEnd());
    } else {
      const pen = new Pen({ depth, ascii });
      const inked = glyphs.slice(0, glyphs.findLastIndex((glyph) => glyph !== ' ') + 1);
      write(`${inked.map((_, x) => pen.write(cells, start + x)).join('')}\x1b[0m\n`);
    }
  }
}
