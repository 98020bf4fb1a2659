// The grades as data: a CSV for a spreadsheet, and JSON for a program.
import type { OutputKind } from '../../files/replaceable.js';
import { csvLine, csvStart } from '../../formats/csv.js';
import { jsonText } from '../../formats/json-text.js';
import { type Criterion, type Grades, linesOf, type StudentGrade } from '../grade/grades.js';

export const GRADEBOOK: OutputKind = {
  name: 'a gradebook',
  recognises: (text) => text.startsWith('submission,'),
};

/** A row a student and a column a criterion. It begins with the mark that Excel needs. */
export function formatGradebook({ criteria, outOf, students }: Grades): string {
  const header = [
    'submission',
    'score',
    'outOf',
    ...criteria.map(criterionLabel),
    'id',
    'late',
    'notes',
  ];
  const rows = students.map(({ submission, score, failures, id, isLate, notes }) => [
    ...[submission, score, outOf],
    ...criteria.map(({ points }, index) => (failures[index] ? 0 : points)),
    ...[id, isLate ? 'late' : '', [...whyNotRun(failures), ...notes].join(' ')],
  ]);
  return csvStart(true) + [header, ...rows].map(csvLine).join('');
}

/** A class that is missing or does not load is a 0 that a teacher may want to look into. */
function whyNotRun(failures: StudentGrade['failures']): Set<string> {
  return new Set(
    failures.flatMap((failure) => (failure?.isUnloaded ? failure.lines.slice(0, 1) : [])),
  );
}

export function formatGradesJson({ criteria, outOf, students }: Grades): string {
  const data = students.map(({ submission, score, failures }) => ({
    submission,
    score,
    outOf,
    criteria: criteria.map(({ className, name, points }, index) => ({
      class: className,
      name,
      points,
      earned: failures[index] ? 0 : points,
      message: failures[index] ? linesOf(failures[index]).join('\n') : null,
    })),
  }));
  return `${jsonText(data, 2)}\n`;
}

export function criterionLabel({ className, name }: Criterion): string {
  return `${className}: ${name}`;
}
