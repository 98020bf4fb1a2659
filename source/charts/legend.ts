import type { Surface } from '../terminal/surface.js';
import { displayWidth, truncate } from '../terminal/text.js';
import { type ChartLook, seriesStyle } from './look.js';

const LEAST_CAPTION = 12;

/** The top row of a chart: what it shows, and at the right a marker and a name for each series. */
export function paintLegend(
  surface: Surface,
  caption: string,
  series: readonly (readonly [marker: string, name: string])[],
  look: ChartLook,
): void {
  const widthWith = (gap: number): number =>
    series.reduce((sum, [, name]) => sum + 2 + displayWidth(name) + gap, 0) - gap;
  const gap = widthWith(3) + displayWidth(caption) < surface.width ? 3 : 1;
  let x = Math.max(0, surface.width - Math.max(0, widthWith(gap)));
  if (x > LEAST_CAPTION) surface.text(0, 0, truncate(caption, x - 2), { bold: true });
  for (const [index, [marker, name]] of series.entries()) {
    surface.put(x, 0, marker, seriesStyle(look, index));
    x = surface.text(x + 2, 0, name, { color: look.muted }) + gap;
  }
}
