import { realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { PopulationLimitError } from '../engine/core/limits.js';
import { Random } from '../engine/core/random.js';
import { readError } from '../files/read.js';
import { InputError } from '../formats/input-error.js';
import { blame } from './blame.js';
import { type ExportedClass, exportedClasses } from './exported-classes.js';
import { type Chance, consoleFor, type Log, withGlobals } from './globals.js';
import { CODE_EXTENSIONS, Sources } from './sources.js';
import { StudentCodeError } from './student-code-error.js';
import { type Translate, translate } from './translate.js';
import { watchdog, withTimeLimit } from './watchdog.js';

export const DEFAULT_TIMEOUT_MS = 2000;
const NOT_THE_CODES_FAULT = [InputError, PopulationLimitError, StudentCodeError];

/** Users' files as they were when loaded. They run as programs: this is no security sandbox. */
export class StudentCode {
  /** The absolute paths of the files that were asked for. */
  readonly entries: readonly string[];
  /** From a trial run: good for their names and ancestry. To run them, use `evaluate`. */
  readonly classes: readonly ExportedClass[];
  readonly #sources: Sources;
  readonly #console: Console;

  private constructor(
    entries: readonly string[],
    sources: Sources,
    log: Log,
    classes: readonly ExportedClass[] = [],
  ) {
    this.entries = entries;
    this.classes = classes;
    this.#sources = sources;
    this.#console = consoleFor(log);
  }

  /** Throws an `InputError` for a file that cannot be read, and a `StudentCodeError` for bad code. */
  static async load(
    paths: readonly string[],
    { log }: { log: Log },
    translator: Translate = translate,
  ): Promise<StudentCode> {
    const entries = paths.map(findEntry);
    const sources = new Sources(translator);
    for (const entry of entries) sources.add(entry);

    // A trial run finds faults at the top level. What it prints would only be printed again.
    const printed: string[] = [];
    try {
      const trial = new StudentCode(entries, sources, (line) => printed.push(line));
      return new StudentCode(entries, sources, log, trial.evaluate(new Random(0)));
    } catch (error) {
      for (const line of printed) log(line);
      throw error;
    }
  }

  /** The same code, with what it prints thrown away. */
  silenced(): StudentCode {
    return new StudentCode(this.entries, this.#sources, () => {}, this.classes);
  }

  /** The absolute paths of the loaded files and of those they import. */
  get files(): string[] {
    return [...this.#sources.compiled.keys()];
  }

  /** Runs the files afresh, with new module variables, and gives the classes that they export. */
  evaluate(random: Chance): ExportedClass[] {
    return this.#guard('load', random, DEFAULT_TIMEOUT_MS, 0, () =>
      exportedClasses(this.entries, this.#sources.run(this.entries)),
    );
  }

  /**
   * Runs `work`, which calls into users' code, and turns any failure into a `StudentCodeError`.
   * Work that runs out of time may be cut off anywhere, so what it was changing must be dropped.
   * `extraMs` is more time for the work as a whole, but not for any one of the users' loops.
   */
  guard<Result>(
    random: Chance,
    work: () => Result,
    timeoutMs = DEFAULT_TIMEOUT_MS,
    extraMs = 0,
  ): Result {
    return this.#guard('exception', random, timeoutMs, extraMs, work);
  }

  #guard<Result>(
    kind: 'load' | 'exception',
    random: Chance,
    timeoutMs: number,
    extraMs: number,
    work: () => Result,
  ): Result {
    watchdog.lastThrow = undefined;
    try {
      return withGlobals(random, this.#console, () => withTimeLimit(timeoutMs, extraMs, work));
    } catch (thrown) {
      if (NOT_THE_CODES_FAULT.some((type) => thrown instanceof type)) throw thrown;
      throw blame(thrown, kind, this.#sources.compiled);
    }
  }
}

function findEntry(path: string): string {
  let file: string;
  try {
    file = realpathSync(path);
  } catch (error) {
    throw readError(path, error);
  }
  if (CODE_EXTENSIONS.includes(extname(file).toLowerCase())) return file;
  throw new InputError(`Cannot load ${path}: it is not a TypeScript or JavaScript file.`);
}
