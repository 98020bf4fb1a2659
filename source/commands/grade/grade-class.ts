import { join } from 'node:path';
import { findSubmissions } from '../../files/submissions/find-submissions.js';
import { InputError } from '../../formats/input-error.js';
import { aFewOf, listed, plural } from '../../formats/wording.js';
import { findAssignment } from '../../grading/assignment/find-assignment.js';
import { Grader } from '../../grading/grade/grader.js';
import { formatGradesJson } from '../../grading/reports/gradebook.js';
import { ReportFolder } from '../../grading/reports/write-reports.js';
import { safeText } from '../../terminal/text.js';
import type { LaunchOptions } from '../../ui/launch.js';
import { print, printError, write } from '../kit/output.js';
import { ProgressBar } from '../kit/progress-bar.js';
import { hasTerminal } from '../kit/screen-flags.js';
import { gradesText } from './grades-text.js';

export interface GradeFlags {
  readonly json?: boolean;
  readonly out?: string;
  readonly open?: boolean;
}

export async function gradeClass(
  typed: string,
  paths: readonly string[],
  flags: GradeFlags,
  screen: LaunchOptions = {},
): Promise<void> {
  if (flags.open && !hasTerminal()) {
    throw new InputError('--open needs a terminal; without one, leave it out, or try --out.');
  }
  const assignment = await findAssignment(typed);
  const grader = await Grader.for(assignment);
  const download = await findSubmissions(paths, assignment.provided);
  try {
    const { submissions, strays } = download;
    if (submissions.length === 0)
      throw new InputError(`There are no submissions in ${listed(paths, 'or')}.`);
    if (strays.length > 0) printError(safeText(`Skipped ${aFewOf(strays)}.`));
    const names = submissions.map(({ name }) => name);
    const reports = flags.out === undefined ? undefined : new ReportFolder(flags.out, names);

    const bar = new ProgressBar(submissions.length, 'students');
    const grades = await grader
      .gradeAll(submissions, (done) => bar.update(done))
      .finally(() => bar.clear());

    if (flags.json) write(formatGradesJson(grades));
    else print(gradesText(grades));
    for (const { submission, notes } of grades.students) {
      for (const note of notes) printError(safeText(`${submission}: ${note}`));
    }
    reports?.write(grades);
    if (flags.out !== undefined) {
      const pages = plural(submissions.length, 'page');
      printError(
        `Wrote ${join(flags.out, 'grades.csv')}, and ${pages} in ${join(flags.out, 'feedback')}.`,
      );
    }
    if (flags.open) {
      const { launchGrades } = await import('../../ui/grades/launch-grades.js');
      await launchGrades(grades, screen);
    }
  } finally {
    download.remove();
  }
}
