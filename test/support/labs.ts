import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSubjects } from '../../source/grading/check/subjects.js';
import { checkLab } from '../../source/grading/labs/check-lab.js';
import { gradeRequirement } from '../../source/grading/labs/grade-requirement.js';
import { answer, sentencesOf } from './check.js';
import { scratchFolder } from './cli.js';

export async function subjectOf(name, ...edits) {
  const file = join(scratchFolder({ [name]: answer(name, ...edits) }), name);
  return (await loadSubjects({ file, allFiles: [file] })).subjects[0];
}

/** Each row is a mistake, the text that it replaces, its own text, and what is said for each criterion lost. */
export function testMistakes(file, mistakes) {
  test.each(mistakes)('marks down one that %s', async (_, old, replacement, ...messages) => {
    const subject = await subjectOf(file, [old, replacement]);
    const { lab } = subject;
    expect(checkLab(subject, lab).problems).toHaveLength(1);
    const failures = lab.requirements.flatMap((_, at) => gradeRequirement(subject, lab, at) ?? []);
    expect(sentencesOf(failures)).toEqual(
      messages.map((message) => expect.stringMatching(message)),
    );
  });
}

export function testWarnings(file, variations) {
  test.each(variations)('only warns one that %s', async (_, old, replacement, message) => {
    const subject = await subjectOf(file, [old, replacement]);
    const { problems, warnings } = checkLab(subject, subject.lab);
    expect(sentencesOf(problems)).toEqual([]);
    expect(sentencesOf(warnings)).toEqual([expect.stringMatching(message)]);
  });
}
