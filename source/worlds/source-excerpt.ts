/** Some lines of a source file, to show beside an explanation or an error. */
export interface SourceExcerpt {
  /** As it is shown: a short path, or `critter.ts` for a built-in class. */
  readonly file: string;
  /** Lines count from 1. */
  readonly firstLine: number;
  readonly lines: readonly string[];
  readonly isBuiltIn: boolean;
  /** The numbers of the lines that ran, in a student's file. */
  readonly ran: readonly number[];
}
