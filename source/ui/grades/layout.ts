import { clamp } from '../../terminal/clamp.js';
import type { Gradebook } from './gradebook.js';
import { criteriaWidth } from './paint-criteria.js';
import { tableWidths } from './paint-students.js';

/** A panel's border and headings. */
const FRAME = 3;
/** The rest of the rows are the verdict's. */
const SHARE_OF_ROWS = 0.65;
/** Criteria that are longer than this may be cut, to stand beside the table. */
const WIDE_ENOUGH = 72;
const STACKED_CRITERIA = { least: 4, fromRows: 28 };

interface PanelSize {
  readonly width: number;
  readonly height: number;
}

interface GradesLayout {
  readonly table: PanelSize;
  /** In a small window there is none, and the verdict's title names the criterion. */
  readonly criteria?: PanelSize;
  readonly isStacked: boolean;
}

/** The criteria go beside the table of students if both fit, and else under it. */
export function gradesLayout(book: Gradebook, columns: number, rows: number): GradesLayout {
  const { least, roomy } = tableWidths(book);
  const room = Math.floor(rows * SHARE_OF_ROWS);
  const [students, criteria] = [book.students.length + FRAME, book.columns.length + FRAME];
  const spare = columns - Math.min(WIDE_ENOUGH, criteriaWidth(book));
  if (spare >= least) {
    const width = clamp(Math.max(roomy, Math.floor(columns * 0.45)), least, spare);
    const height = Math.min(room, Math.max(students, criteria));
    return {
      table: { width, height },
      criteria: { width: columns - width, height },
      isStacked: false,
    };
  }
  const kept = rows >= STACKED_CRITERIA.fromRows ? STACKED_CRITERIA.least + FRAME : 0;
  const table = { width: columns, height: Math.min(students, room - kept) };
  const height = Math.min(criteria, room - table.height);
  const hasRoom = height >= Math.min(criteria, STACKED_CRITERIA.least + FRAME);
  return { table, criteria: hasRoom ? { width: columns, height } : undefined, isStacked: true };
}
