import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type CheckedClass, type CheckedFile, entriesOf } from './entries.js';
import type { LabName } from './lab-names.js';
import { checkApart } from './process/check-apart.js';
import type { Submission } from './submissions.js';

/** Checks a file on each core at a time. The entries come in the order of the submissions. */
export async function checkSubmissions(
  submissions: readonly Submission[],
  like: LabName | undefined,
  onProgress: (filesDone: number) => void,
): Promise<CheckedClass[]> {
  const files = [...new Set(submissions.flatMap((submission) => submission.files))];
  const allFiles = files.map(realPathOf);
  const checked: CheckedFile[] = [];
  let done = 0;

  // The lanes share one iterator, so each takes the next file as it falls free.
  const queue = files.entries();
  async function runLane(): Promise<void> {
    for (const [index, file] of queue) {
      const job = { file, like, allFiles };
      checked[index] = { ...(await checkApart(job)), job, realPath: realPathOf(file) };
      onProgress(++done);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, runLane));
  return submissions.flatMap((submission) => entriesOf(submission, checked));
}

function realPathOf(file: string): string {
  return existsSync(file) ? realpathSync(file) : file;
}
