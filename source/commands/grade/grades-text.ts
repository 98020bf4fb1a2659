import { plural } from '../../formats/wording.js';
import {
  type Criterion,
  type Grades,
  linesOf,
  mostFailed,
  type StudentGrade,
} from '../../grading/grade/grades.js';
import { criterionLabel } from '../../grading/reports/gradebook.js';
import { safeText, truncate } from '../../terminal/text.js';
import { formatTable } from '../kit/table.js';

const WIDEST_NAME = 32;
const MOST_FAILED = 5;

/** A row a student, with a mark for each criterion under its class, and then the most failed. */
export function gradesText(grades: Grades): string {
  const { title, criteria, outOf, students } = grades;
  const classNames = [...new Set(criteria.map(({ className }) => className))];
  const rows = students.map((student) => [
    truncate(safeText(student.submission), WIDEST_NAME),
    String(student.score),
    ...classNames.map((className) => marksFor(className, criteria, student)),
    student.isLate ? 'late' : '',
  ]);
  const mean = students.reduce((sum, { score }) => sum + score, 0) / students.length;
  return [
    ...(students.length === 1 ? reasons(grades) : []),
    formatTable([['Submission', `Of ${outOf}`, ...classNames, ''], ...rows]),
    '',
    safeText(
      `${title}: ${plural(students.length, 'submission')}, with a mean of ${Number(mean.toFixed(1))} of ${outOf}.`,
    ),
    ...(students.length > 1 ? worstCriteria(grades) : []),
  ].join('\n');
}

function marksFor(
  className: string,
  criteria: readonly Criterion[],
  { failures }: StudentGrade,
): string {
  return criteria
    .map((criterion, index) =>
      criterion.className !== className ? '' : failures[index] ? '✗' : '✓',
    )
    .join('');
}

function worstCriteria(grades: Grades): string[] {
  const worst = mostFailed(grades).slice(0, MOST_FAILED);
  const rows = worst.map(({ index, count }) => [
    String(count),
    criterionLabel(grades.criteria[index] as Criterion),
  ]);
  return rows.length === 0 ? [] : ['', formatTable([['Failed', 'Criterion'], ...rows])];
}

/** With one submission there is room to say why, which suits a student who is checking their own. */
function reasons({ criteria, students: [student] }: Grades): string[] {
  const told = new Set<string>();
  return criteria.flatMap((criterion, index) => {
    const failure = student?.failures[index];
    const lines = failure && linesOf(failure);
    if (!lines || told.has(lines.join('\n'))) return [];
    told.add(lines.join('\n'));
    return [`✗ ${criterionLabel(criterion)}`, ...lines.map((line) => `  ${line}`), ''].map(
      safeText,
    );
  });
}
