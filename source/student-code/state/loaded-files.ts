import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { SavedState } from '../../formats/saved-state.js';

/** As in `bug.ts`, `bug.ts.visits` or `bug.ts:exports`. */
const FILE_AT_START = /^.+?\.(?:[cm]?[jt]s|json)(?=$|[.:$])/i;

/** The files of one run, and the names under which their state is saved. */
export class LoadedFiles {
  readonly #files = new Map<string, { readonly name: string; readonly text: string }>();
  readonly #saved: SavedState | undefined;
  #fingerprints: string[] | undefined;

  /** `saved` is the state that this run will be given. */
  constructor(saved?: SavedState) {
    this.#saved = saved;
  }

  add(file: string, text: string): void {
    this.#files.set(file, { name: this.#savedName(basename(file), text), text });
  }

  nameOf(file: string): string {
    return this.#files.get(file)?.name ?? basename(file);
  }

  textOf(file: string): string | undefined {
    return this.#files.get(file)?.text;
  }

  mentions(pattern: RegExp): boolean {
    return [...this.#files.values()].some(({ text }) => pattern.test(text));
  }

  /** One for each file, which changes with its name or its text. */
  get fingerprints(): readonly string[] {
    this.#fingerprints ??= [...this.#files.values()].map(({ name, text }) =>
      fingerprint(name, text),
    );
    return this.#fingerprints;
  }

  /** A file that has only been renamed, as a download often is, keeps the name that it had. */
  #savedName(name: string, text: string): string {
    const { code = [], changes = {} } = this.#saved ?? {};
    const names = new Set(Object.keys(changes).flatMap((key) => FILE_AT_START.exec(key) ?? []));
    if (names.has(name)) return name;
    return [...names].find((old) => code.includes(fingerprint(old, text))) ?? name;
  }
}

function fingerprint(name: string, text: string): string {
  return createHash('sha256').update(`${name}\n${text}`).digest('hex').slice(0, 12);
}
