import type { Surface } from '../terminal/surface.js';
import { displayWidth, pad, widest } from '../terminal/text.js';
import { roundStep } from './figures.js';
import type { ChartLook } from './look.js';

/** The legend above a plot, and the axis and its labels below. */
export const ROWS_AROUND_PLOT = 3;

export interface Scale {
  readonly ticks: readonly number[];
  /** How many rows above the axis a value stands. */
  level(value: number): number;
}

/** From a round number up, with each tick a whole number of rows above the last. */
export function linearScale(low: number, high: number, rows: number): Scale {
  const fits = [2, 3, 4, 5].map((wanted) => {
    const spacing = Math.max(1, Math.min(rows, Math.max(wanted, Math.floor((wanted * rows) / 14))));
    let step = roundStep(((high - low || 1) * spacing) / Math.max(1, rows));
    const bottom = (): number => Math.floor(low / step) * step;
    while (((high - bottom()) / step) * spacing > Math.max(2, rows)) step = roundStep(step * 1.1);
    return { spacing, step, bottom: bottom() };
  });
  const { spacing, step, bottom } = fits.reduce((best, fit) =>
    fit.step / fit.spacing < best.step / best.spacing ? fit : best,
  );
  return {
    ticks: Array.from({ length: Math.floor(rows / spacing) + 1 }, (_, at) => bottom + at * step),
    level: (value) => ((value - bottom) / step) * spacing,
  };
}

export function logScale(low: number, high: number, rows: number): Scale {
  const first = Math.floor(Math.log10(low));
  const decades = Math.log10(high) - first;
  return {
    ticks: Array.from({ length: Math.floor(decades) + 1 }, (_, at) => 10 ** (first + at)),
    level: (value) => ((Math.log10(value) - first) / decades) * rows,
  };
}

/** Logarithmic, but with a place for 0. */
export function countScale(high: number, rows: number): Scale {
  const powers = Array.from({ length: Math.floor(Math.log10(high)) + 1 }, (_, at) => 10 ** at);
  return {
    ticks: [Math.floor(high), ...powers, 0],
    level: (count) => (Math.log1p(count) / Math.log1p(high)) * rows,
  };
}

/** Paints both axes under the legend's row, and returns the column where the plot begins. */
export function paintAxes(
  surface: Surface,
  ticks: readonly (readonly [rowsAboveAxis: number, label: string])[],
  look: ChartLook,
): number {
  const line = { color: look.border };
  const axisX = widest(ticks.map(([, label]) => label)) + 1;
  const axisY = surface.height - 2;
  surface.fill(axisX, 1, 1, axisY - 1, line, '│');
  surface.fill(axisX, axisY, surface.width, 1, line, '─');
  for (const [rows, label] of ticks) {
    surface.text(0, axisY - rows, pad(label, axisX - 1, 'right'), { color: look.muted });
    surface.put(axisX, axisY - rows, '┤', line);
  }
  surface.put(axisX, axisY, '╰', line);
  return axisX + 1;
}

/** Labels under the horizontal axis, in order of column, leaving out any that would collide. */
export function paintTicks(
  surface: Surface,
  ticks: readonly (readonly [x: number, label: string])[],
  look: ChartLook,
): void {
  let free = 0;
  for (const [x, label] of ticks) {
    const width = displayWidth(label);
    const start = Math.min(x - Math.floor((width - 1) / 2), surface.width - width);
    if (start < free) continue;
    surface.put(x, surface.height - 2, '┬', { color: look.border });
    free = surface.text(start, surface.height - 1, label, { color: look.muted }) + 1;
  }
}
