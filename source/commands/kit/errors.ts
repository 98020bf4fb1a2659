import { CommanderError } from 'commander';
import { Cancelled } from '../../engine/core/cancellation.js';
import { InputError } from '../../formats/input-error.js';
import { capitalised } from '../../formats/letter-case.js';
import { oneLine } from '../../formats/wording.js';
import { errorLines } from '../../student-code/student-code-error.js';
import { printError } from './output.js';

export const EXIT = { success: 0, failed: 1, badInput: 2, interrupted: 130 } as const;

/** Says what went wrong, without a stack trace, and returns the exit code for it. */
export function reportError(error: unknown): number {
  if (error instanceof CommanderError) return reportUsageError(error);
  for (const line of errorLines(error)) printError(oneLine(line));
  if (error instanceof Cancelled) return EXIT.interrupted;
  return error instanceof InputError ? EXIT.badInput : EXIT.failed;
}

/** An error from a timer or a promise ends the program as plainly as any other. */
export function exitOnStrayErrors(): void {
  process.on('uncaughtException', (error) => {
    // A full-screen command has its own listener, which must first give the terminal back.
    if (process.listenerCount('uncaughtException') === 1) process.exit(reportError(error));
  });
}

function reportUsageError({ code, exitCode, message }: CommanderError): number {
  if (exitCode === 0) return EXIT.success;
  if (code !== 'commander.help') printError(oneLine(asSentence(message)));
  return EXIT.badInput;
}

/** Commander writes `error: unknown option '--sed'`, and a guess on a second line. */
function asSentence(message: string): string {
  const [, cause = message, guess] =
    /^error: (.*?)\.?(?:\n\(Did you mean (.*)\?\))?$/s.exec(message) ?? [];
  const ending = guess === undefined ? '; see --help.' : `; did you mean ${guess}?`;
  return capitalised(cause).replace('. Expected', ': expected') + ending;
}
