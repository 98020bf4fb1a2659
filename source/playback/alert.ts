import { errorLines } from '../student-code/student-code-error.js';

/** Something wrong that stays on show until it is dismissed or mended. */
export interface Problem {
  readonly title: string;
  readonly lines: readonly string[];
  /** Nothing has gone wrong, but the user should know. */
  readonly isWarning?: boolean;
}

export function problemFrom(title: string, error: unknown): Problem {
  return { title, lines: errorLines(error) };
}
