// What goes into the compiler, and what comes out.
import type { CompileWarning } from './compile-error.js';
import type { JsClass } from './library/declaration.js';
import type { ClassInfo, ParameterInfo } from './runtime/class-info.js';

/** Where the compiler looks for classes. It reads a file only when something needs it. */
export interface SourceFiles {
  /** The names in a folder, of files and folders alike; none if there is no such folder. */
  list(folder: string): readonly string[];
  read(file: string): string;
}

/** What a running program needs of whoever runs it. */
export interface ProgramHost {
  readonly watchdog: {
    enterLoop(): unknown;
    loopTurn(loop: never): void;
  };
  /** Turns a value from outside into a constructor's argument; undefined if it does not fit. */
  toArgument(value: unknown, parameter: ParameterInfo): unknown;
  /** While it is set, `onLine` hears of each statement of a program compiled with `markLines`. */
  readonly probes?: { readonly onLine: ((file: string, line: number) => void) | null };
  /** Called before a field of an actor is given a value. It returns the actor. */
  willWrite?<Target extends object>(actor: Target): Target;
}

/** The Java that a line of the JavaScript came from. */
export interface JavaLine {
  readonly file: string;
  readonly line: number;
  /** Such as `BoxBug.act` or `BoxBug.constructor`; a lambda's lines belong to the method it is in. */
  readonly method: string;
}

export interface JavaProgram {
  /** The body of a function, which `evaluate` runs. */
  readonly code: string;
  /** The name that stack frames give as the file of `code`. */
  readonly scriptName: string;
  /** The text of every file that went into it, by path. */
  readonly sources: ReadonlyMap<string, string>;
  readonly classes: readonly ClassInfo[];
  readonly warnings: readonly CompileWarning[];
  /** For a line in a stack frame of `scriptName`. */
  locate(jsLine: number): JavaLine | undefined;
  /** Makes every class afresh, by `ClassInfo.name`. None of the student's code runs yet. */
  evaluate(host: ProgramHost): ReadonlyMap<string, JsClass>;
}
