/** Something a user typed or saved is wrong. The message is one sentence for that user. */
export class InputError extends Error {}

/** Receives a sentence about something that was accepted, but that the user should know. */
export type Warn = (message: string) => void;

/** The start of a sentence about one line of a file. */
export function atLine(name: string, line: number): string {
  return `${name}, line ${line}:`;
}
