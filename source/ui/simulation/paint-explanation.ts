// A turn, method by method: what each did, and its source. Those that do not fit are folded.
import { basename } from 'node:path';
import type { Explanation } from '../../playback/session.js';
import type { Surface } from '../../terminal/surface.js';
import { displayWidth, truncate, truncateStart } from '../../terminal/text.js';
import type { Phase } from '../../worlds/world.js';
import { paintBorder, paintRule } from '../kit/border.js';
import { paintLines, paintRight, wrap } from '../kit/paint-text.js';
import { firstShown, type Scroll } from '../kit/scrolling.js';
import type { Theme } from '../kit/theme.js';
import { paintSource } from '../source-code/paint-source.js';
import { type SourceRow, sourceRows } from '../source-code/source-rows.js';

/** However long the present phase is, this many headings stay: its own and its neighbours'. */
const LEAST_HEADINGS = 3;
const MOST_SUMMARY_LINES = 5;

/** What goes under a phase's heading. */
interface PhaseBody {
  readonly summary: readonly string[];
  readonly fieldChanges: readonly string[];
  readonly rows: readonly SourceRow[];
}

const FOLDED: PhaseBody = { summary: [], fieldChanges: [], rows: [] };

export function paintExplanation(
  surface: Surface,
  { phases }: Explanation,
  current: number,
  scroll: Scroll,
  theme: Theme,
): void {
  const width = surface.width - 3;
  const height = surface.height - 1;
  const whole = bodyOf(phases[current] as Phase, width);
  const headings = Math.min(phases.length, Math.max(LEAST_HEADINGS, height - heightOf(whole)));
  const first = firstShown(current, phases.length, headings);
  const shown = phases.slice(first, first + headings);
  const room = Math.min(heightOf(whole), height - headings);
  const bodies = unfolded(shown, current - first, width, height - headings - room);

  paintBorder(surface, '', theme.border);
  let y = 0;
  for (const [index, phase] of shown.entries()) {
    const isCurrent = first + index === current;
    const body = isCurrent ? whole : (bodies.get(phase) ?? FOLDED);
    const lines = isCurrent ? room : heightOf(body);
    if (y > 0) paintRule(surface, y, '', theme.border);
    paintHeading(surface.region(2, y, width - 1, 1), phase, first + index + 1, isCurrent, theme);
    paintBody(surface.region(2, y + 1, width, lines), phase, body, isCurrent && scroll, theme);
    y += lines + 1;
  }
}

function bodyOf({ summary, fieldChanges = [], source }: Phase, width: number): PhaseBody {
  return {
    summary: wrap(truncate(summary, MOST_SUMMARY_LINES * (width - 8)), width - 1),
    fieldChanges: fieldChanges.length > 0 ? wrap(fieldChanges.join(', '), width - 1) : [],
    rows: source ? sourceRows(source, width - 1) : [],
  };
}

function heightOf({ summary, fieldChanges, rows }: PhaseBody): number {
  return summary.length + fieldChanges.length + rows.length;
}

/** Spare lines go to what the nearest phases did, and then to their source. */
function unfolded(
  phases: readonly Phase[],
  current: number,
  width: number,
  lines: number,
): Map<Phase, PhaseBody> {
  const bodies = new Map<Phase, PhaseBody>();
  let spare = lines;
  function unfold(phase: Phase, body: PhaseBody): void {
    const more = heightOf(body) - heightOf(bodies.get(phase) ?? FOLDED);
    if (more > spare) return;
    bodies.set(phase, body);
    spare -= more;
  }
  const others = [...phases.slice(0, current).reverse(), ...phases.slice(current + 1)];
  const wholes = others.map((phase) => [phase, bodyOf(phase, width)] as const);
  for (const [phase, body] of wholes) unfold(phase, { ...body, rows: [] });
  for (const [phase, body] of wholes) unfold(phase, body);
  return bodies;
}

/** The file says whose method it is, so the class is the first thing to go when room is short. */
function paintHeading(
  line: Surface,
  { method, source }: Phase,
  number: number,
  isCurrent: boolean,
  theme: Theme,
): void {
  const place = source ? `${basename(source.file)}:${source.firstLine}` : '';
  const titled = (name: string): string => ` ${isCurrent ? '❯ ' : ''}${number} ${name} `;
  const fits = displayWidth(`${titled(method)} ${place} `) < line.width;
  const title = titled(fits ? method : method.slice(method.lastIndexOf('.') + 1));
  const end = line.text(0, 0, title, { color: isCurrent ? theme.accent : theme.text, bold: true });
  if (!source) return;
  const shown = truncateStart(place, Math.max(1, line.width - end - 2));
  paintRight(line, line.width, 0, ` ${shown} `, { color: theme.muted });
}

/** Only the present phase has a scroll. */
function paintBody(
  surface: Surface,
  { source }: Phase,
  { summary, fieldChanges, rows }: PhaseBody,
  scroll: Scroll | false,
  theme: Theme,
): void {
  paintLines(surface, 0, summary, { color: scroll ? theme.text : theme.muted, bold: !!scroll });
  paintLines(surface, summary.length, fieldChanges, { color: theme.warning });
  if (!source) return;
  const top = summary.length + fieldChanges.length;
  const below = surface.region(0, top, surface.width, surface.height - top);
  const start = rows.findIndex(({ line }) => source.ran.includes(line));
  const first = scroll ? scroll.firstOf(rows.length, below.height, start) : 0;
  paintSource(below, { excerpt: source, rows, first, mark: 'ran', isAside: !scroll }, theme);
}
