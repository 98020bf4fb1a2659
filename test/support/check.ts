import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkClass } from '../../source/grading/check-class.js';
import { loadSubjects } from '../../source/grading/subjects.js';
import { projectRoot, scratchFolder } from './cli.js';

/** A correct answer to a lab, with each `[old, new]` pair replaced. */
export function answer(name, ...edits) {
  let source = readFileSync(join(projectRoot, 'test', 'fixtures', 'labs', name), 'utf8');
  for (const [old, replacement] of edits) {
    if (!source.includes(old)) throw new Error(`${name} does not contain ${old}`);
    source = source.replace(old, replacement);
  }
  return source;
}

/** The findings for each class of a file, by name, from checking it in this process. */
export async function checkSource(source, { like, name = 'answer.ts', beside = {} } = {}) {
  const file = join(scratchFolder({ [name]: source, ...beside }), name);
  const { subjects } = await loadSubjects({ file, like, allFiles: [file] });
  return Object.fromEntries(subjects.map((subject) => [subject.Class.name, checkClass(subject)]));
}

export const CLEAN = { problems: [], warnings: [] };

export function sentencesOf(problems) {
  return problems.map(({ lines }) => lines[0]);
}
