import { appendFileSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { reasonFor } from '../../files/reasons.js';
import { writeFileSafely } from '../../files/write.js';
import type { Scene } from '../../formats/scene.js';
import { listed } from '../../formats/wording.js';
import { shortPath } from '../../student-code/student-code-error.js';
import type { Opening, Session } from '../session.js';
import type { DatedEdit } from '../timeline/playhead.js';
import {
  formatEdits,
  formatStart,
  RECOVERY_FILE,
  readHeading,
  readWork,
  type UnsavedWork,
} from './recovery-file.js';

/** The time, and the id of the process until that ends. A killed one cannot take its id off. */
const FILE_NAME = /^\d+-\d+(?:\.in-use-by-(\d+))?\.jsonl$/;

/** Keeps the open world's unsaved edits in a file, and finds the files that earlier runs left. */
export class Recovery {
  readonly #folder: string;
  readonly #file: string;
  #written: { readonly origin: Scene; readonly edits: readonly DatedEdit[] } | null = null;
  #hasWarned = false;

  /** The library's `log` is `XDG_STATE_HOME` on Linux, but only for logs on other systems. */
  constructor(
    folder = envPaths('critter-tui', { suffix: '' })[process.platform === 'linux' ? 'log' : 'data'],
  ) {
    this.#folder = folder;
    this.#file = join(folder, `${Date.now()}-${process.pid}.in-use-by-${process.pid}.jsonl`);
  }

  /** Each edit is written as it is made, since a crash leaves no time for it. */
  follow(session: Session, code: readonly string[]): void {
    session.onEdited = () => this.#keep(session, code);
    this.#keep(session, code);
  }

  /** For edits that the user has saved, or has chosen to leave. */
  forget(): void {
    this.#written = null;
    this.discard(this.#file);
  }

  discard(file: string): void {
    ignoringFailure(() => rmSync(file));
  }

  /** As the process ends, so that one that is later given the same id does not hide the file. */
  release(): void {
    ignoringFailure(() =>
      renameSync(this.#file, this.#file.replace(/\.in-use-by-\d+(?=\.jsonl$)/, '')),
    );
  }

  /** The newest first. Work that is still open in another terminal is left out. */
  list(): UnsavedWork[] {
    const files = (ignoringFailure(() => readdirSync(this.#folder)) ?? [])
      .filter(isLeftBehind)
      .map((name) => join(this.#folder, name));
    return files
      .filter((file) => file !== this.#file)
      .flatMap((file) => readHeading(file) ?? [])
      .sort((a, b) => b.editedAt.getTime() - a.editedAt.getTime());
  }

  /** Throws, and keeps the file, unless the user has loaded the code and the world opens. */
  recover(work: UnsavedWork, loaded: readonly string[], open: (opening: Opening) => void): void {
    const { title, path, code, file } = work;
    const { scene, edits } = readWork(file);
    const needed = new Set([...code, ...(scene.driver ? [scene.driver] : [])]);
    const missing = [...needed].filter((source) => !loaded.includes(source)).map(shortPath);
    if (missing.length > 0) {
      throw new Error(
        `This needs ${listed(missing, 'and')}. Run the command that you ran then, and press Esc for this menu.`,
      );
    }
    open({ title, path, scene, edits, isPaused: true });
    // It becomes this run's own file, so that even on a full disk there is always one.
    ignoringFailure(() => renameSync(file, this.#file));
  }

  #keep(session: Session, code: readonly string[]): void {
    if (!session.hasUnsavedEdits) {
      this.forget();
      return;
    }
    try {
      this.#write(session, code);
    } catch (error) {
      if (!this.#hasWarned)
        session.onNotice(`There is no recovery file, so save often: ${reasonFor(error)}`);
      this.#hasWarned = true;
    }
  }

  #write({ title, path, timeline }: Session, code: readonly string[]): void {
    const { origin, edits } = timeline;
    const written = this.#written;
    this.#written = null;
    if (written?.origin === origin && written.edits.every((edit, at) => edit === edits[at])) {
      appendFileSync(this.#file, formatEdits(edits.slice(written.edits.length)));
    } else {
      const start = formatStart({ title, path: path && resolve(path), code }, origin);
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSafely(this.#file, start + formatEdits(edits), RECOVERY_FILE);
    }
    this.#written = { origin, edits: [...edits] };
  }
}

function isLeftBehind(name: string): boolean {
  const [isOurs, id] = FILE_NAME.exec(name) ?? [];
  if (id === undefined) return isOurs !== undefined;
  // Signal 0 only asks whether the process is there.
  return Number(id) === process.pid || !ignoringFailure(() => process.kill(Number(id), 0));
}

/** The folder may be missing or closed to us, and that must never stop the program. */
function ignoringFailure<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
