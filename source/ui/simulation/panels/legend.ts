import { briefCount } from '../../../formats/wording.js';
import { mix } from '../../../terminal/style.js';
import type { Surface } from '../../../terminal/surface.js';
import { displayWidth, truncate, widest } from '../../../terminal/text.js';
import type { Fact } from '../../../worlds/world.js';
import { paintLines, paintRight } from '../../kit/paint-text.js';
import type { Theme } from '../../kit/theme.js';
import type { SimulationController } from '../controller.js';
import type { Section } from './section.js';
import { seriesOf, type TypeHistory } from './series.js';

const BARS = '▁▂▃▄▅▆▇';
const COUNT_WIDTH = 5;

/** Each type with its count: a line each with a sparkline, or two to a line when there are many. */
export function legendSection(
  controller: SimulationController,
  theme: Theme,
  width: number,
  mostLines: number,
): Section {
  // Users' own types come first, so that they are the last to go when room is short.
  const series = seriesOf(controller, theme).sort(
    (a, b) =>
      Number(b.actorType.isStudentType ?? false) - Number(a.actorType.isStudentType ?? false),
  );
  const figures = controller.world.figures();
  const room = Math.max(1, mostLines - figures.length);
  const isRoomy = series.length <= room;
  const rows = isRoomy ? series.map((one) => [one]) : paired(series, width);
  const shown = rows.length > room ? rows.slice(0, room - 1) : rows;
  const lines = Math.max(1, Math.min(room, rows.length));

  function paint(surface: Surface): void {
    const muted = { color: theme.muted };
    const lineAt = (y: number): Surface => surface.region(0, y, surface.width, 1);
    if (series.length === 0) {
      const hint = controller.world.edits.includes('add') ? 'Press a to add an actor' : 'Nobody';
      paintLines(surface, 0, [hint], muted);
    }
    if (isRoomy) paintWithSparklines(surface, series, theme);
    else for (const [y, row] of shown.entries()) paintPair(lineAt(y), row, theme);
    const hidden = series.length - shown.flat().length;
    if (hidden > 0) paintLines(surface, shown.length, [`and ${hidden} more types`], muted);
    for (const [index, figure] of figures.entries()) {
      paintFigure(lineAt(lines + index), figure, theme);
    }
  }

  return {
    title: `Population ${briefCount(controller.world.population)}`,
    height: lines + figures.length,
    paint,
  };
}

/** Each takes the first of those left that fits beside it, so that no name is cut. */
function paired(series: readonly TypeHistory[], width: number): TypeHistory[][] {
  const left = [...series];
  const rows: TypeHistory[][] = [];
  for (let one = left.shift(); one; one = left.shift()) {
    const room = width - entryWidth(one) - 1;
    const index = left.findIndex((other) => entryWidth(other) <= room);
    rows.push(index < 0 ? [one] : [one, ...left.splice(index, 1)]);
  }
  return rows;
}

function entryWidth({ actorType, now }: TypeHistory): number {
  return displayWidth(actorType.type) + briefCount(now).length + 3;
}

function paintPair(line: Surface, [first, second]: readonly TypeHistory[], theme: Theme): void {
  if (!first) return;
  const half = line.width >> 1;
  const latest = line.width - (second ? entryWidth(second) : 0);
  const end = Math.max(entryWidth(first), Math.min(half - 1, latest - 2));
  paintEntry(line.region(0, 0, Math.min(end, line.width), 1), first, theme);
  const start = Math.min(end + 2, latest);
  if (second) paintEntry(line.region(start, 0, line.width - start, 1), second, theme);
}

function paintWithSparklines(surface: Surface, series: readonly TypeHistory[], theme: Theme): void {
  const names = widest(series.map(({ actorType }) => actorType.type));
  const end = Math.min(surface.width, 2 + names + COUNT_WIDTH);
  for (const [y, one] of series.entries()) {
    paintEntry(surface.region(0, y, end, 1), one, theme);
    paintSparkline(surface.region(end + 1, y, surface.width - end - 1, 1), one, theme);
  }
}

function paintEntry(line: Surface, { actorType, color, now }: TypeHistory, theme: Theme): void {
  const count = briefCount(now);
  const style = now === 0 ? { color: theme.muted } : {};
  line.put(0, 0, actorType.glyph, { color, bold: true });
  line.text(2, 0, truncate(actorType.type, line.width - count.length - 3), style);
  paintRight(line, line.width, 0, count, style);
}

/** From its lowest count to its highest, so that any change shows. No change is a faint line. */
function paintSparkline(line: Surface, series: TypeHistory, theme: Theme): void {
  const counts = series.counts(line.width);
  const [low, high] = [Math.min(...counts), Math.max(...counts)];
  const color = theme.hasShades ? mix(theme.ground, series.lineColor, 0.75) : series.lineColor;
  if (low === high) {
    line.fill(0, 0, line.width, 1, { color: theme.faint }, '┄');
    return;
  }
  for (let x = 0; x < line.width; x++) {
    const count = counts[Math.floor((x * counts.length) / line.width)] ?? low;
    const level = Math.round(((count - low) / (high - low)) * (BARS.length - 1));
    line.put(x, 0, BARS.charAt(level), { color });
  }
}

function paintFigure(line: Surface, [label, value]: Fact, theme: Theme): void {
  const end = line.text(0, 0, label, { color: theme.muted });
  paintRight(line, line.width, 0, truncate(value, line.width - end - 1));
}
