import type { ExportedClass } from './exported-classes.js';
import type { Registry } from './state/registry.js';
import type { Place } from './student-code-error.js';

/** Students' files in one language, compiled and ready to be run any number of times. */
export interface Program {
  /** The text of each file that was read, by its absolute path. */
  readonly sources: ReadonlyMap<string, string>;
  /** Makes the classes and variables afresh, registers them, and gives the exported classes. */
  run(registry: Registry): ExportedClass[];
  /** The place that a frame of a stack trace stands for, if it is in one of these files. */
  locate(script: string, line: number, column: number): Place | undefined;
  /** Where a class is declared, if it is here, or better still that member of it. */
  declaration(className: string, member: string): Place | undefined;
}
