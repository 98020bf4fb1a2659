// What a checking process tells its parent: lines of JSON, on a pipe that users' code does not print to.
import { writeSync } from 'node:fs';
import type { CheckJob } from '../job.js';
import type { Findings } from '../problem.js';
import type { Translation } from './translations.js';

export const MESSAGE_PIPE = 3;

/** What the process reads from its standard input. */
export interface Order extends CheckJob {
  readonly parentId: number;
  readonly translations: readonly Translation[];
  /** How many of the file's classes an earlier process has dealt with. */
  readonly skip: number;
}

/** What loading a file showed. */
export interface Contents {
  readonly classNames: readonly string[];
  readonly imports: readonly string[];
  readonly unexported?: string;
}

export type ProcessMessage =
  | { readonly contents: Contents }
  /** For the next class in turn or, before the contents, for the file. */
  | { readonly findings: Findings }
  | { readonly exceeded: ProcessLimit };

export type ProcessLimit = 'memory' | 'cpu' | 'wait';

export const LIMITS = { megabytes: 400, cpuSeconds: 10, waitSeconds: 30 } as const;

/** It blocks, so that nothing is lost if the process dies straight afterwards. */
export function tell(message: ProcessMessage): void {
  writeSync(MESSAGE_PIPE, `${JSON.stringify(message)}\n`);
}

/** Ends the process at once, without running any timer or exit handler that a user has left. */
export function halt(): void {
  process.kill(process.pid, 'SIGKILL');
}
