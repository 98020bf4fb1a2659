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
import { boardsSize, paintBoards } from './paint-boards.js';
import { criterionName } from './paint-criteria.js';

const MOST_NAMED = 6;
/** Boards that do not fit below the words go beside them, if that leaves the words this much. */
const LEAST_TEXT_WIDTH = 28;
const MOST_TEXT_WIDTH = 72;
const GAP = 3;

type VerdictLine = readonly [text: string, tone: Tone];

/** What the selected student did on the selected criterion. */
export function paintVerdict(surface: Surface, book: Gradebook, theme: Theme): void {
  const { student, failure } = book;
  const column = book.columns[book.column];
  if (!student || !column) return;
  const inside = surface.region(2, 1, surface.width - 3, surface.height - 2);
  const room = inside.width - 2;
  const picture = failure?.boards ? boardsSize(failure.boards, room) : { width: 0, height: 0 };
  const fitsBelow = linesOf(book, room).length + picture.height <= inside.height;
  const isBeside =
    picture.width > 0 && !fitsBelow && room - picture.width >= LEAST_TEXT_WIDTH + GAP;
  const textWidth = isBeside ? Math.min(MOST_TEXT_WIDTH, room - picture.width - GAP) : room;
  const lines = linesOf(book, textWidth);
  const height = isBeside ? Math.max(lines.length, picture.height) : lines.length + picture.height;
  book.scrolled = clamp(book.scrolled, 0, height - inside.height);

  paintBorder(surface, `${student.submission} · ${criterionName(book, column)}`, theme.border);
  const page = inside.region(0, -book.scrolled, room, height);
  for (const [y, [text, tone]] of lines.entries()) {
    page.text(0, y, truncate(text, textWidth), { color: theme[tone] });
  }
  if (failure?.boards) {
    const [x, y] = isBeside ? [textWidth + GAP, 0] : [0, lines.length];
    paintBoards(page.region(x, y, room - x, picture.height), failure.boards, theme);
  }
  paintScrollbar(inside, book.scrolled, height, theme);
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
    // Code and pictures in text must keep their shape; a caption need not.
    ...shown.flatMap((line): VerdictLine[] =>
      line.endsWith(':') ? wrapped(line, 'text') : [[line, 'text']],
    ),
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
