import { briefCount } from '../../../formats/wording.js';
import { mix } from '../../../terminal/style.js';
import type { Surface } from '../../../terminal/surface.js';
import { truncate, widest } from '../../../terminal/text.js';
import type { Fact } from '../../../worlds/world.js';
import { paintLines, paintRight } from '../../kit/paint-text.js';
import type { Theme } from '../../kit/theme.js';
import type { SimulationController } from '../controller.js';
import type { Section } from './section.js';
import { seriesOf, type TypeHistory } from './series.js';

const BARS = '▁▂▃▄▅▆';
const COUNT_WIDTH = 5;

/** Each type with its count: a line each with a sparkline, or two to a line when there are many. */
export function legendSection(
  controller: SimulationController,
  theme: Theme,
  mostLines: number,
): Section {
  // Users' own types come first, so that they are the last to go when room is short.
  const series = seriesOf(controller, theme).sort(
    (a, b) => Number(b.actorType.isUsers ?? false) - Number(a.actorType.isUsers ?? false),
  );
  const figures = controller.world.figures();
  const columns = series.length + figures.length > mostLines ? 2 : 1;
  const lines = Math.max(
    1,
    Math.min(Math.ceil(series.length / columns), mostLines - figures.length),
  );

  function paint(surface: Surface): void {
    if (series.length === 0) {
      const hint = controller.world.edits.includes('add') ? 'Press a to add an actor' : 'Nobody';
      paintLines(surface, 0, [hint], { color: theme.muted });
    }
    const width = Math.floor((surface.width - columns + 1) / columns);
    const nameWidth = widest(series.map(({ actorType }) => actorType.type));
    const slot = (index: number): Surface =>
      surface.region(index < lines ? 0 : surface.width - width, index % lines, width, 1);
    const slots = lines * columns;
    const shown = series.length > slots ? series.slice(0, slots - 1) : series;
    for (const [index, one] of shown.entries()) {
      paintEntry(slot(index), one, columns === 1 ? nameWidth : width, theme);
    }
    if (shown.length < series.length) {
      const more = `and ${series.length - shown.length} more`;
      paintLines(slot(shown.length), 0, [more], { color: theme.muted });
    }
    if (columns === 2 && series.length > 1) {
      surface.fill(width, 0, 1, lines, { color: theme.border }, '│');
    }
    for (const [index, figure] of figures.entries()) {
      paintFigure(surface.region(0, lines + index, surface.width, 1), figure, theme);
    }
  }

  return {
    title: `Population ${briefCount(controller.world.population)}`,
    height: lines + figures.length,
    paint,
  };
}

function paintEntry(line: Surface, series: TypeHistory, nameWidth: number, theme: Theme): void {
  const { actorType, color, now } = series;
  const count = briefCount(now);
  const countEnd = Math.min(line.width, 2 + nameWidth + COUNT_WIDTH);
  const style = now === 0 ? { color: theme.muted } : {};
  line.put(0, 0, actorType.glyph, { color, bold: true });
  line.text(2, 0, truncate(actorType.type, countEnd - count.length - 3), style);
  paintRight(line, countEnd, 0, count, style);

  const counts = series.counts(Math.max(0, line.width - countEnd - 1));
  const soft = { color: theme.hasShades ? mix(theme.ground, color, 0.7) : color };
  const most = Math.max(1, ...counts);
  for (const [index, value] of counts.entries()) {
    const bar = value === 0 ? ' ' : BARS.charAt(Math.ceil((value / most) * BARS.length) - 1);
    line.put(countEnd + 1 + index, 0, bar, soft);
  }
}

function paintFigure(line: Surface, [label, value]: Fact, theme: Theme): void {
  const end = line.text(0, 0, label, { color: theme.muted });
  paintRight(line, line.width, 0, truncate(value, line.width - end - 1));
}
