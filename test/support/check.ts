import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../source/files/submissions/folder.js';
import { findAssignment } from '../../source/grading/assignment/find-assignment.js';
import { checkClass } from '../../source/grading/check/check-class.js';
import { loadSubjects } from '../../source/grading/check/subjects.js';
import { Grader } from '../../source/grading/grade/grader.js';
import { loadClasses } from '../../source/grading/grade/load-classes.js';
import { performTasks } from '../../source/grading/grade/perform-tasks.js';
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

/** Runs a grader's tasks in this process. */
export async function runTasksHere(tasks) {
  const results = [];
  for await (const result of performTasks(JSON.parse(JSON.stringify(tasks)), []))
    results.push(result);
  return JSON.parse(JSON.stringify(results));
}

export async function graderFor(assignment) {
  return Grader.for(await findAssignment(assignment), runTasksHere);
}

/** One student's grade for these files, with the names of the criteria that they lost. */
export async function gradeFiles(grader, files) {
  const folder = scratchFolder(files);
  const submission = { name: 'ann', id: null, isLate: false, folder, ...readFolder(folder) };
  const { criteria, students, outOf } = await grader.gradeAll([submission], () => {});
  const [{ failures, ...student }] = students;
  const lost = criteria.filter((_, index) => failures[index]).map(({ name }) => name);
  return { ...student, outOf, lost, failures: failures.filter(Boolean) };
}

/** The student's world and the solution's, after the step that goes wrong. */
export async function playBoth({ student, solution, step }) {
  const play = async ({ classes, scene }) => {
    const runtime = await loadClasses(classes, { log() {}, onViolation() {} });
    const world = runtime.create(scene);
    while (world.stepCount < step) runtime.guard(world, () => world.step());
    return world;
  };
  return [await play(student), await play(solution)];
}
