import type { Surface } from '../terminal/surface.js';
import { fit, widest } from '../terminal/text.js';
import { paintLegend } from './legend.js';
import { type ChartLook, seriesStyle } from './look.js';

const PARTIAL_BLOCKS = ' ▏▎▍▌▋▊▉';

export interface BarChart {
  readonly caption: string;
  readonly bars: readonly (readonly [label: string, value: number])[];
  readonly spell: (value: number) => string;
}

/** A caption, then a row for each bar, with its value at its end. */
export function paintBarChart(surface: Surface, chart: BarChart, look: ChartLook): void {
  const { caption, bars, spell } = chart;
  const labelWidth = Math.min(widest(bars.map(([label]) => label)), surface.width >> 1);
  const left = labelWidth + 2;
  const room = surface.width - left - widest(bars.map(([, value]) => spell(value))) - 2;
  const longest = Math.max(...bars.map(([, value]) => Math.abs(value))) || 1;

  paintLegend(surface, caption, [], look);
  for (const [index, [label, value]] of bars.entries()) {
    const eighths = Math.round((Math.max(0, room) * 8 * Math.abs(value)) / longest);
    const tip = look.ascii ? '' : PARTIAL_BLOCKS.charAt(eighths % 8).trim();
    surface.text(0, index + 1, fit(label, labelWidth), { color: look.muted });
    surface.put(left - 1, index + 1, '┤', { color: look.border });
    const end = surface.text(left, index + 1, '█'.repeat(eighths >> 3) + tip, seriesStyle(look, 0));
    surface.text(end + 1, index + 1, spell(value));
  }
}
