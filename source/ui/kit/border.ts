import type { Rgb } from '../../terminal/style.js';
import type { Surface } from '../../terminal/surface.js';
import { truncate } from '../../terminal/text.js';

/** A rounded frame around the edge of a surface, with a title in its top line. */
export function paintBorder(surface: Surface, title: string, color: Rgb): void {
  const { width, height } = surface;
  surface.fill(0, 1, 1, height - 2, { color }, '│');
  surface.fill(width - 1, 1, 1, height - 2, { color }, '│');
  paintRule(surface, height - 1, '', color, '╰╯');
  paintRule(surface, 0, title, color, '╭╮');
}

/** A titled line across a frame, as between the sections of a panel. */
export function paintRule(
  surface: Surface,
  y: number,
  title: string,
  color: Rgb,
  ends = '├┤',
): void {
  surface.fill(1, y, surface.width - 2, 1, { color }, '─');
  surface.put(0, y, ends.charAt(0), { color });
  surface.put(surface.width - 1, y, ends.charAt(1), { color });
  const shown = truncate(title, surface.width - 6);
  if (shown !== '') surface.text(2, y, ` ${shown} `, { bold: true });
}
