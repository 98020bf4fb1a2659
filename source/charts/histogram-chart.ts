import type { Metric } from '../experiments/metric.js';
import type { Style } from '../terminal/style.js';
import type { Surface } from '../terminal/surface.js';
import type { Exact } from '../worlds/world-kind.js';
import { linearScale, paintAxes, paintTicks, ROWS_AROUND_PLOT } from './axes.js';
import { binsOf } from './bins.js';
import { percentage } from './figures.js';
import { paintLegend } from './legend.js';
import { type ChartLook, seriesStyle } from './look.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const EXACT_MARKER = '●';
/** Room for a marker with some of the bar's top on each side, and a gap. */
const NARROWEST_SLOT = 4;
const WIDEST_SLOT = 12;
const AXIS_WIDTH = 6;

interface Distribution {
  readonly stat: string;
  readonly metric: Metric;
  readonly exact: Exact | undefined;
}

/** Bars for the share of the trials in each bin, and a marker on each for what theory says. */
export function paintHistogram(
  surface: Surface,
  { stat, metric, exact }: Distribution,
  look: ChartLook,
): void {
  const bins = binsOf(metric, exact, Math.floor((surface.width - AXIS_WIDTH) / NARROWEST_SLOT));
  const rows = surface.height - ROWS_AROUND_PLOT;
  const tallest = Math.max(...bins.flatMap(({ share, exactShare = 0 }) => [share, exactShare]));
  const { ticks, level } = linearScale(0, tallest, rows);
  const marks = ticks.map((tick) => [Math.round(level(tick)), percentage(tick)] as const);
  const left = paintAxes(surface, marks, look);
  const slot = Math.min(WIDEST_SLOT, Math.floor((surface.width - left) / bins.length));
  const barWidth = Math.max(1, slot - 1);
  const middleOf = (bin: number): number => left + bin * slot + Math.floor((barWidth - 1) / 2);

  for (const [index, { share, exactShare }] of bins.entries()) {
    const column = surface.region(left + index * slot, 1, barWidth, rows);
    paintBar(column, level(share), seriesStyle(look, 0));
    if (exactShare === undefined) continue;
    const row = Math.max(0, Math.ceil(level(exactShare)) - 1);
    column.put((barWidth - 1) / 2, rows - 1 - row, EXACT_MARKER, seriesStyle(look, 1));
  }

  const every = Math.ceil((Math.max(...bins.map(({ label }) => label.length)) + 1) / slot);
  const isLabelled = (index: number): boolean =>
    index === bins.length - 1 || (index % every === 0 && index + every < bins.length);
  const labels = bins.map(({ label }, index) => [middleOf(index), label] as const);
  paintTicks(
    surface,
    labels.filter((_, index) => isLabelled(index)),
    look,
  );
  const series = [['█', 'simulated'] as const, [EXACT_MARKER, 'exact'] as const];
  paintLegend(surface, `Trials by ${stat}`, exact ? series : [], look);
}

function paintBar(column: Surface, level: number, style: Style): void {
  // Even one trial in a million leaves a mark.
  const eighths = level > 0 ? Math.max(1, Math.round(level * 8)) : 0;
  for (let row = 0; row * 8 < eighths; row++) {
    const block = EIGHTHS.charAt(Math.min(8, eighths - row * 8));
    column.fill(0, column.height - 1 - row, column.width, 1, style, block);
  }
}
