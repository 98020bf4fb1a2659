// The table of students by criteria.

import { figure } from '../../charts/figures.js';
import type { StudentGrade } from '../../grading/grade/grades.js';
import { clamp } from '../../terminal/clamp.js';
import { mix } from '../../terminal/style.js';
import type { Surface } from '../../terminal/surface.js';
import { safeText, truncate, widest } from '../../terminal/text.js';
import { paintBorder } from '../kit/border.js';
import { paintChosen, paintRight } from '../kit/paint-text.js';
import { firstShown, paintScrollbar } from '../kit/scrolling.js';
import type { Theme } from '../kit/theme.js';
import type { Gradebook } from './gradebook.js';
import { paintMeter } from './meter.js';

const LONGEST_NAME = 26;
const SCORE_WIDTH = 6;
const METER_WIDTH = 10;
/** The border, the cursor's mark, the gaps and the scrollbar. */
const FRAME_WIDTH = 8;

interface TableLayout {
  readonly nameWidth: number;
  /** Of a criterion's column. */
  readonly pitch: number;
  readonly left: number;
  readonly firstRow: number;
  readonly firstColumn: number;
  readonly columns: number;
}

function labelOf({ submission, isLate }: StudentGrade): string {
  return safeText(isLate ? `${submission} (late)` : submission);
}

function longestName({ students }: Gradebook): number {
  return clamp(widest(students.map(labelOf)), 'Student'.length, LONGEST_NAME);
}

/** The least width that shows every criterion, and that at which nothing is cramped. */
export function tableWidths(book: Gradebook): { least: number; roomy: number } {
  const { length } = book.columns;
  const least = FRAME_WIDTH + longestName(book) + 2 * length + SCORE_WIDTH;
  return { least, roomy: least + length + METER_WIDTH };
}

function layoutOf(book: Gradebook, width: number, height: number): TableLayout {
  const count = book.columns.length;
  const room = width - FRAME_WIDTH - SCORE_WIDTH;
  const nameWidth = Math.min(longestName(book), Math.max(room >> 1, room - 2 * count));
  const pitch = 3 * count <= room - nameWidth ? 3 : 2;
  const columns = clamp(Math.floor((room - nameWidth) / pitch), 1, count);
  return {
    nameWidth,
    pitch,
    columns,
    left: nameWidth + 5,
    firstRow: firstShown(book.row, book.students.length, height - 3),
    firstColumn: firstShown(book.column, count, columns),
  };
}

/** The row and column under a character of the table. Beside the cells, the column is the cursor's. */
export function cellUnder(
  book: Gradebook,
  width: number,
  height: number,
  x: number,
  y: number,
): [row: number, column: number] {
  const { left, pitch, columns, firstRow, firstColumn } = layoutOf(book, width, height);
  const place = Math.floor((x - left) / pitch);
  return [
    y < 2 ? book.row : firstRow + y - 2,
    place >= 0 && place < columns ? firstColumn + place : book.column,
  ];
}

export function paintStudents(surface: Surface, book: Gradebook, theme: Theme): void {
  const { width, height } = surface;
  const layout = layoutOf(book, width, height);
  const { left, pitch, columns, firstRow, firstColumn } = layout;
  const right = left + pitch * columns;
  const muted = { color: theme.muted };
  paintBorder(
    surface,
    book.order === 'score' ? 'Students, lowest score first' : 'Students',
    theme.accent,
  );
  surface.text(3, 1, 'Student', muted);
  paintRight(surface, right + SCORE_WIDTH, 1, 'Score', muted);
  for (const [place, { letter }] of book.columns
    .slice(firstColumn, firstColumn + columns)
    .entries()) {
    const isChosen = firstColumn + place === book.column;
    const style = isChosen ? { color: theme.accent, bold: true, inverse: true } : muted;
    surface.text(left + place * pitch, 1, ` ${letter} `.slice(0, pitch), style);
  }
  if (firstColumn > 0) surface.put(left - 1, 1, '◀', { color: theme.accent });
  if (firstColumn + columns < book.columns.length)
    surface.put(right, 1, '▶', { color: theme.accent });

  const body = surface.region(0, 2, width - 1, height - 3);
  for (let y = 0; y < body.height; y++) {
    paintStudent(body.region(0, y, width - 2, 1), book, firstRow + y, layout, theme);
  }
  paintScrollbar(body, firstRow, book.students.length, theme);
}

function paintStudent(
  line: Surface,
  book: Gradebook,
  row: number,
  layout: TableLayout,
  theme: Theme,
): void {
  const student = book.students[row];
  if (!student) return;
  const { nameWidth, left, pitch, columns, firstColumn } = layout;
  const isChosen = row === book.row;
  if (isChosen) paintChosen(line.region(1, 0, line.width - 1, 1), theme);
  line.text(3, 0, truncate(labelOf(student), nameWidth), { bold: isChosen });
  if (student.notes.length > 0) line.put(left - 1, 0, '!', { color: theme.warning, bold: true });

  // With no colour, a failure has to stand out by its shape.
  const earned = theme.hasColor && !theme.ascii ? '✓' : '·';
  for (let place = 0; place < columns; place++) {
    const isFailed = book.failureAt(row, firstColumn + place) !== null;
    const isCursor = isChosen && firstColumn + place === book.column;
    const color = isFailed ? theme.danger : theme.good;
    const tint = isFailed && theme.hasShades ? mix(theme.ground, color, 0.18) : undefined;
    const style = { color, background: tint, bold: isFailed, inverse: isCursor };
    line.text(left + place * pitch, 0, ` ${isFailed ? '✗' : earned} `.slice(0, pitch), style);
  }

  const end = left + pitch * columns + SCORE_WIDTH;
  const share = student.score / (book.grades.outOf || 1);
  const tone = share >= 0.9 ? 'good' : share >= 0.5 ? 'warning' : 'danger';
  paintRight(line, end, 0, figure(student.score), { color: theme[tone], bold: true });
  paintMeter(
    line.region(end + 1, 0, Math.min(3 * METER_WIDTH, line.width - end - 1), 1),
    share,
    theme[tone],
    theme,
  );
}
