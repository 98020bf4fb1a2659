import type { Surface } from '../../terminal/surface.js';
import { truncate, widest } from '../../terminal/text.js';
import { paintBorder } from '../kit/border.js';
import { paintChosen, paintRight } from '../kit/paint-text.js';
import { firstShown, paintScrollbar } from '../kit/scrolling.js';
import type { Theme } from '../kit/theme.js';
import type { CriterionColumn, Gradebook } from './gradebook.js';
import { paintMeter } from './meter.js';

const COUNT_WIDTH = 4;
const LONGEST_METER = 20;

/** With its class, where the assignment has several. */
export function criterionName({ grades }: Gradebook, { criterion }: CriterionColumn): string {
  const isOneClass = grades.criteria.every(({ className }) => className === criterion.className);
  return isOneClass ? criterion.name : `${criterion.className}: ${criterion.name}`;
}

/** The width at which no name is cut. */
export function criteriaWidth(book: Gradebook): number {
  return widest(book.columns.map((column) => criterionName(book, column))) + COUNT_WIDTH + 7;
}

/** The place in the list of the criterion on a line of the panel. */
export function criterionUnder(book: Gradebook, height: number, y: number): number {
  return firstShown(book.column, book.columns.length, height - 3) + y - 2;
}

/** The key to the table's letters, with how many students failed each. */
export function paintCriteria(surface: Surface, book: Gradebook, theme: Theme): void {
  const { columns, students } = book;
  const body = surface.region(1, 2, surface.width - 2, surface.height - 3);
  const names = columns.map((column) => criterionName(book, column));
  const room = body.width - 5 - COUNT_WIDTH;
  const nameWidth = Math.min(room, Math.max(widest(names), room - LONGEST_METER));
  const end = 4 + nameWidth + COUNT_WIDTH;
  const first = criterionUnder(book, surface.height, 2);
  paintBorder(surface, 'Criteria, most failed first', theme.border);
  surface.text(5, 1, 'Criterion', { color: theme.muted });
  paintRight(surface, end + 1, 1, 'Failed', { color: theme.muted });

  for (const [y, { letter, failedBy }] of columns.slice(first, first + body.height).entries()) {
    const isChosen = first + y === book.column;
    const color = failedBy > 0 ? theme.danger : theme.good;
    if (isChosen) paintChosen(body.region(0, y, body.width - 1, 1), theme);
    body.put(2, y, letter, { color: theme.accent, bold: isChosen });
    body.text(4, y, truncate(names[first + y] ?? '', nameWidth), { bold: isChosen });
    paintRight(body, end, y, `${failedBy}`, { color });
    paintMeter(
      body.region(end + 1, y, body.width - end - 2, 1),
      failedBy / students.length,
      color,
      theme,
    );
  }
  paintScrollbar(body, first, columns.length, theme);
}
