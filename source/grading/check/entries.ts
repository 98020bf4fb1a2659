// Turns what was found in each file into the rows of the result.
import { basename } from 'node:path';
import { isJava } from '../../files/paths.js';
import { aFewOf } from '../../formats/wording.js';
import { type CheckJob, checkAgain } from './job.js';
import { type Findings, failing, type Problem } from './problem.js';
import type { FileSummary } from './subjects.js';
import type { CheckedPath } from './survey.js';

/** A class, or a file or a submission that yields none. */
export interface ClassReport extends Findings {
  readonly submission: string;
  readonly file: string;
  readonly className: string | null;
}

export interface CheckedFile extends FileSummary {
  /** One for each class. If the file did not load there are no classes, and this says why. */
  readonly findings: readonly Findings[];
  readonly job: CheckJob;
  readonly realPath: string;
}

/** `all` includes other submissions, since in a flat folder each file is one. */
export function entriesOf(submission: CheckedPath, all: readonly CheckedFile[]): ClassReport[] {
  const { name, path, files, errors } = submission;
  const own = all.filter(({ job }) => files.includes(job.file));
  const faults = files.length + errors.length === 0 ? [whyEmpty(submission)] : errors;
  return [
    ...faults.map((fault) => ({
      submission: name,
      file: path,
      className: null,
      ...failing(loadProblem(fault, { file: path })),
    })),
    ...own.flatMap((file) =>
      findingsOf(file, own, all).map((findings, index) => ({
        submission: name,
        file: file.job.file,
        className: file.classNames[index] ?? null,
        ...findings,
      })),
    ),
  ];
}

/** Those for its classes, and then any for the file itself. */
function findingsOf(
  file: CheckedFile,
  siblings: readonly CheckedFile[],
  all: readonly CheckedFile[],
): readonly Findings[] {
  const { job, findings, unexportedAnswers } = file;
  const hidden = unexportedAnswers.map((name) =>
    failing(loadProblem(`${job.file} does not export ${name}; write "export class ${name}".`, job)),
  );
  return findings.length + hidden.length > 0
    ? [...findings, ...hidden]
    : [judgeClassless(file, siblings, all)];
}

/** A file with no class may be a helper, or a program that shows the classes off. */
function judgeClassless(
  file: CheckedFile,
  siblings: readonly CheckedFile[],
  all: readonly CheckedFile[],
): Findings {
  const { job, realPath, imports, unexported, isDriver } = file;
  const hasClasses = ({ findings }: CheckedFile): boolean => findings.length > 0;
  const working = all.filter(hasClasses);
  const isImported = working.some((other) => other.imports.includes(realPath));
  const isBesideWork =
    siblings.some(hasClasses) || working.some((other) => imports.includes(other.realPath));
  const fact = `${job.file} ${isJava(job.file) ? 'has' : 'exports'} no actor, fish, storage or strategy`;

  if (isDriver || isImported || (isBesideWork && unexported === undefined)) {
    const role = isDriver ? 'driver' : 'helper';
    return { problems: [], warnings: [loadProblem(`${fact}, so it is taken for a ${role}.`, job)] };
  }
  const advice = unexported
    ? `write "export class ${unexported}"`
    : `it needs a line such as "${isJava(job.file) ? 'public' : 'export'} class RockHound extends Critter"`;
  return failing(loadProblem(`${fact}; ${advice}.`, job));
}

function whyEmpty({ path, skipped }: CheckedPath): string {
  if (skipped.length === 0) return `${path} is an empty folder.`;
  if (skipped[0] === path) return `${path} is not a Java, TypeScript or JavaScript file.`;
  const names = skipped.map((file) => basename(file));
  return `${path} has no Java, TypeScript or JavaScript to check, only ${aFewOf(names)}.`;
}

function loadProblem(sentence: string, job: Pick<CheckJob, 'file' | 'like'>): Problem {
  return { kind: 'load', method: null, lines: [sentence], reproduce: checkAgain(job) };
}
