import { briefCount } from '../../../formats/wording.js';
import { type Dot, paintBraille } from '../../../terminal/braille.js';
import type { Surface } from '../../../terminal/surface.js';
import { paintRight } from '../../kit/paint-text.js';
import type { Theme } from '../../kit/theme.js';
import type { SimulationController } from '../controller.js';
import { seriesOf, type TypeHistory } from './series.js';

const AXIS_WIDTH = 5;

/** Each type's count from the first step to the present. A line ends in its type's glyph. */
export function paintChart(surface: Surface, controller: SimulationController, theme: Theme): void {
  const plot = surface.region(AXIS_WIDTH, 0, surface.width - AXIS_WIDTH - 2, surface.height - 1);
  if (plot.width < 2 || plot.height < 2) return;
  const series = seriesOf(controller, theme).sort((a, b) => a.now - b.now);
  const lines = series.map((one) => stretched(one.counts(2 * plot.width), 2 * plot.width));
  const most = Math.ceil(Math.max(1, ...lines.flat()));
  const dotRow = (count: number): number => Math.round((1 - count / most) * (4 * plot.height - 1));

  paintAxes(surface, most, controller, theme);
  for (const [index, one] of series.entries()) {
    paintLine(plot, (lines[index] ?? []).map(dotRow), one, theme);
    const style = { color: one.color, bold: true };
    surface.put(surface.width - 1, dotRow(one.now) >> 2, one.actorType.glyph, style);
  }
}

function paintAxes(
  surface: Surface,
  most: number,
  { session, world }: SimulationController,
  theme: Theme,
): void {
  const muted = { color: theme.muted };
  const bottom = surface.height - 1;
  surface.fill(AXIS_WIDTH - 1, 0, 1, bottom, { color: theme.faint }, '│');
  paintRight(surface, AXIS_WIDTH - 1, 0, briefCount(most), muted);
  paintRight(surface, AXIS_WIDTH - 1, bottom - 1, '0', muted);
  surface.text(AXIS_WIDTH, bottom, `step ${session.timeline.origin.step}`, muted);
  paintRight(surface, surface.width - 2, bottom, String(world.stepCount), muted);
}

/** In braille dots, or in the type's glyph where there is no colour to tell lines apart. */
function paintLine(
  plot: Surface,
  dotRows: readonly number[],
  series: TypeHistory,
  theme: Theme,
): void {
  const standIn = theme.hasColor && !theme.ascii ? undefined : series.actorType.glyph;
  paintBraille(plot, joined(dotRows), { color: series.color }, standIn);
}

/** Each column of dots reaches to the height of the one before. */
function* joined(dotRows: readonly number[]): Generator<Dot> {
  for (const [x, row] of dotRows.entries()) {
    const before = dotRows[x - 1] ?? row;
    for (let y = Math.min(before, row); y <= Math.max(before, row); y++) yield [x, y];
  }
}

/** The same line with this many points. */
function stretched(counts: readonly number[], length: number): number[] {
  return Array.from({ length }, (_, index) => {
    const at = (index * (counts.length - 1)) / (length - 1);
    const [before = 0, after = 0] = [counts[Math.floor(at)], counts[Math.ceil(at)]];
    return before + (after - before) * (at % 1);
  });
}
