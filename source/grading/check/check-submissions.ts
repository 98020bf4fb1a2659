import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import type { LabName } from '../labs/lab-names.js';
import { runInChild } from '../process/run-in-child.js';
import type { FileResult } from './check-file.js';
import { type CheckedFile, type ClassReport, entriesOf } from './entries.js';
import { type CheckJob, checkAgain } from './job.js';
import { type Findings, failing } from './problem.js';
import type { FileSummary } from './subjects.js';
import type { CheckedPath } from './survey.js';

const NO_CONTENTS: FileSummary = { classNames: [], imports: [], unexportedAnswers: [] };

/** Checks a file on each core at a time. The entries come in the order of the submissions. */
export async function checkSubmissions(
  submissions: readonly CheckedPath[],
  like: LabName | undefined,
  onProgress: (filesDone: number) => void,
): Promise<ClassReport[]> {
  const files = [...new Set(submissions.flatMap((submission) => submission.files))];
  const allFiles = files.map(realPathOf);
  let done = 0;
  const checked = await pMap(
    files,
    (file) => checkInChild({ file, like, allFiles }).finally(() => onProgress(++done)),
    { concurrency: availableParallelism() },
  );
  return submissions.flatMap((submission) => entriesOf(submission, checked));
}

async function checkInChild(job: CheckJob): Promise<CheckedFile> {
  const contentsOf = ([first]: readonly FileResult[]): FileSummary =>
    first && 'classNames' in first ? first : NO_CONTENTS;
  const results = await runInChild<FileResult>({
    command: 'check',
    job,
    files: [job.file],
    isComplete: (done) => done.length > contentsOf(done).classNames.length,
    resultOf({ kind, cause }, done) {
      const culprit = contentsOf(done).classNames[done.length - 1] ?? job.file;
      return failing({
        kind,
        method: null,
        lines: [`${culprit} ${cause}`],
        reproduce: checkAgain(job),
      });
    },
  });
  const findings = results.filter((result): result is Findings => 'problems' in result);
  return { ...contentsOf(results), findings, job, realPath: realPathOf(job.file) };
}

function realPathOf(file: string): string {
  return existsSync(file) ? realpathSync(file) : file;
}
