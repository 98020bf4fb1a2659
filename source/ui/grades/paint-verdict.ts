import { figure } from '../../charts/figures.js';
import { listed, plural } from '../../formats/wording.js';
import { clamp } from '../../terminal/clamp.js';
import type { Surface } from '../../terminal/surface.js';
import { truncate } from '../../terminal/text.js';
import { paintBorder } from '../kit/border.js';
import { paintRight, wrap } from '../kit/paint-text.js';
import { paintScrollbar } from '../kit/scrolling.js';
import type { Theme, Tone } from '../kit/theme.js';
import type { Gradebook } from './gradebook.js';
import { criterionName } from './paint-criteria.js';

const MOST_NAMED = 6;

type VerdictLine = readonly [text: string, tone: Tone];

/** What the selected student did on the selected criterion. */
export function paintVerdict(surface: Surface, book: Gradebook, theme: Theme): void {
  const { student, failure } = book;
  const column = book.columns[book.column];
  if (!student || !column) return;
  const inside = surface.region(2, 1, surface.width - 3, surface.height - 2);
  const lines = linesOf(book, inside.width - 2);
  book.scrolled = clamp(book.scrolled, 0, lines.length - inside.height);
  paintBorder(surface, `${student.submission} · ${criterionName(book, column)}`, theme.border);
  for (const [y, [text, tone]] of lines
    .slice(book.scrolled, book.scrolled + inside.height)
    .entries()) {
    inside.text(0, y, truncate(text, inside.width - 2), { color: theme[tone] });
  }
  paintScrollbar(inside, book.scrolled, lines.length, theme);
  const { points } = column.criterion;
  const earned = ` ${failure ? 0 : figure(points)} of ${figure(points)} ${points === 1 ? 'point' : 'points'} `;
  const failedBy = ` failed by ${column.failedBy} of ${book.students.length} `;
  surface.text(2, surface.height - 1, failedBy, { color: theme.muted });
  const style = { color: failure ? theme.danger : theme.good, bold: true };
  paintRight(surface, surface.width - 2, surface.height - 1, earned, style);
}

function linesOf(book: Gradebook, width: number): VerdictLine[] {
  const wrapped = (text: string, tone: Tone): VerdictLine[] =>
    wrap(text, width).map((line) => [line, tone]);
  const [sentence, ...shown] = book.failure?.lines ?? [];
  const notes = (book.student?.notes ?? []).flatMap((note) => wrapped(`! ${note}`, 'warning'));
  if (sentence === undefined) return [['✓ Earned.', 'good'], ...notes];
  const others = sameMistake(book, sentence);
  return [
    ...wrapped(`✗ ${sentence}`, 'danger'),
    ...notes,
    ...(others ? wrapped(others, 'muted') : []),
    ...(shown.length > 0 ? ['', ...shown] : []).map((line): VerdictLine => [line, 'text']),
  ];
}

/** A mistake that many share is one to go over in class. */
function sameMistake(book: Gradebook, sentence: string): string | undefined {
  const names = book.students
    .filter((_, row) => row !== book.row && book.failureAt(row, book.column)?.lines[0] === sentence)
    .map(({ submission }) => submission);
  if (names.length === 0) return undefined;
  return `The same for ${names.length > MOST_NAMED ? plural(names.length, 'other') : listed(names, 'and')}.`;
}
