import { pathArgument } from '../../playback/run-arguments.js';
import type { LabName } from '../labs/lab-names.js';

/** One file to check. It is plain data, so that it can be sent to another process. */
export interface CheckJob {
  /** As the user would type it. */
  readonly file: string;
  readonly like?: LabName;
  /** The real paths of all the files being checked: each class is checked only in its own. */
  readonly allFiles: readonly string[];
}

/** The arguments that check this file alone. */
export function checkAgain({ file, like }: Pick<CheckJob, 'file' | 'like'>): string[] {
  return ['check', pathArgument(file), ...(like ? ['--like', like] : [])];
}
