import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import { InputError } from '../../formats/input-error.js';
import { EXIT } from './errors.js';
import { printable, printError, write, writeError } from './output.js';

/** Asks until `read` accepts the line. It refuses one by throwing an `InputError`. */
export type Ask = <Answer>(question: string, read: (line: string) => Answer) => Promise<Answer>;

/**
 * Holds a conversation line by line, with a person or with piped input. Questions go to stdout,
 * unless that is to hold only data.
 */
export async function withPrompts<Result>(
  converse: (ask: Ask) => Promise<Result>,
  { stdoutIsData = false } = {},
): Promise<Result> {
  const isTyped = isatty(0);
  const show = stdoutIsData || (isTyped && !isatty(1)) ? writeError : write;
  const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  // The iterator keeps lines that arrive before their question is asked.
  const lines = reader[Symbol.asyncIterator]();

  function interrupt(): void {
    show('\n');
    process.exit(EXIT.interrupted);
  }

  async function nextLine(question: string): Promise<string> {
    process.once('SIGINT', interrupt);
    show(`${printable(question)} `);
    const { done, value } = await lines.next();
    process.off('SIGINT', interrupt);
    // A terminal has echoed the Enter itself.
    if (done || !isTyped) show('\n');
    if (done) throw new InputError(`The input ended with no answer to "${question}"`);
    return value.trim();
  }

  const ask: Ask = async (question, read) => {
    for (;;) {
      const line = await nextLine(question);
      try {
        return read(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        printError(error.message);
      }
    }
  };

  try {
    return await converse(ask);
  } finally {
    reader.close();
  }
}
