import type { Surface } from '../terminal/surface.js';
import { linearScale, logScale, paintAxes, paintTicks, ROWS_AROUND_PLOT } from './axes.js';
import { paintDottedLine } from './dotted-line.js';
import { shortFigure } from './figures.js';
import { paintLegend } from './legend.js';
import { type ChartLook, MARKERS, seriesStyle } from './look.js';

/** Past this ratio, the small values would all lie flat on a linear axis. */
const WIDEST_LINEAR_RANGE = 100;

export interface LineChart {
  readonly caption: string;
  /** Every x that there will be, in rising order. */
  readonly xs: readonly number[];
  readonly series: readonly ChartLine[];
  readonly spell: (y: number) => string;
}

interface ChartLine {
  readonly name: string;
  /** In rising order of x. */
  readonly points: readonly (readonly [x: number, y: number])[];
}

export function paintLineChart(surface: Surface, chart: LineChart, look: ChartLook): void {
  const { caption, xs, series, spell } = chart;
  const ys = series.flatMap(({ points }) => points.map(([, y]) => y));
  const [low, high] = ys.length > 0 ? [Math.min(...ys), Math.max(...ys)] : [0, 1];
  const isLog = low > 0 && high / low > WIDEST_LINEAR_RANGE;
  // Values stand in the middles of rows, so n rows span n − 1.
  const span = surface.height - ROWS_AROUND_PLOT - 1;
  const { ticks, level } = isLog
    ? logScale(low, high, span)
    : linearScale(Math.min(0, low), Math.max(0, high), span);
  const marks = ticks.map((tick) => [Math.round(level(tick)) + 1, spell(tick)] as const);
  const left = paintAxes(surface, marks, look) + 1;
  const shareOf = spread(xs);
  const columnOf = (x: number): number =>
    left + Math.round(shareOf(x) * (surface.width - left - 2));

  const lines = series.map(({ points }) =>
    points.map(([x, y]) => ({ x: columnOf(x) + 0.5, y: span - level(y) + 1.5 })),
  );
  for (const [index, line] of lines.entries()) {
    paintDottedLine(surface, line, seriesStyle(look, index), look.ascii);
  }
  for (const [index, line] of lines.entries()) {
    for (const { x, y } of line) surface.put(x, y, markerOf(index), seriesStyle(look, index));
  }
  paintTicks(
    surface,
    xs.map((x) => [columnOf(x), shortFigure(x)]),
    look,
  );
  const legend = series.map(({ name }, index) => [markerOf(index), name] as const);
  paintLegend(
    surface,
    caption + (isLog ? ', log scale' : ''),
    series.length > 1 ? legend : [],
    look,
  );
}

function markerOf(series: number): string {
  return MARKERS[series] ?? MARKERS[0];
}

/** Places values from 0 to 1: by ratio if they go up like 10, 20, 40, and else by difference. */
function spread(xs: readonly number[]): (x: number) => number {
  const [first = 0, second = 0] = xs;
  const isGeometric =
    xs.length > 2 &&
    first > 0 &&
    xs.every((x, index) => Math.abs(Math.log(x / first / (second / first) ** index)) < 1e-9);
  const place = isGeometric ? Math.log : (x: number): number => x;
  return (x) => (place(x) - place(first)) / (place(xs.at(-1) ?? first) - place(first) || 1);
}
