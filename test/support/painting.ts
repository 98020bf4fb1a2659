import { Cells } from '../../source/terminal/cells.js';
import { Surface } from '../../source/terminal/surface.js';
import { PALETTES } from '../../source/ui/kit/theme.js';

export const DARK = { ...PALETTES.dark, ascii: false, hasColor: true, hasShades: true };

/** What a function paints on a surface of this size. */
export function painted(width, height, paint) {
  const cells = new Cells(width, height);
  paint(new Surface(cells));
  const lines = Array.from({ length: height }, (_, y) =>
    cells.glyphs.slice(y * width, (y + 1) * width).join(''),
  );
  return { cells, lines, text: lines.join('\n') };
}
