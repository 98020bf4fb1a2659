import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { quote } from '../../formats/wording.js';
import { untilShown } from '../driver.js';
import { importLibrary } from '../library.js';
import type { OnSeek } from '../program.js';
import { SEEDED_CRYPTO } from '../stand-ins.js';
import type { Registry } from '../state/registry.js';
import { type CompiledFile, compile, type Module } from './compile.js';
import type { Translate } from './translate.js';

export const CODE_EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs'];

const packageCache = createRequire(import.meta.url).cache;

/** Users' files and those they import. Each is read once, so later saves change nothing here. */
export class Sources {
  readonly #translate: Translate;
  readonly #onSeek: OnSeek | undefined;
  readonly #compiled = new Map<string, CompiledFile>();
  readonly #resolved = new Map<string, string | undefined>();
  readonly #packageFiles: string[] = [];

  constructor(translate: Translate, onSeek?: OnSeek) {
    this.#translate = translate;
    this.#onSeek = onSeek;
  }

  get compiled(): ReadonlyMap<string, CompiledFile> {
    return this.#compiled;
  }

  /** Compiles a file and its imports, if that has not been done. */
  add(file: string): CompiledFile {
    const known = this.#compiled.get(file);
    if (known) return known;
    this.#onSeek?.(file);
    const compiled = compile(file, this.#translate);
    this.#compiled.set(file, compiled);
    for (const specifier of compiled.imports) {
      const imported = this.#resolve(specifier, file);
      if (imported) this.add(imported);
    }
    return compiled;
  }

  /** Runs the files afresh, each module once. Gives their exports, imported files first. */
  run(files: readonly string[], registry: Registry): Map<string, unknown> {
    if (registry.isForSaving) this.#forgetPackages();
    const started = new Map<string, Module>();
    const finished = new Map<string, unknown>();

    const runFile = (file: string): unknown => {
      const known = started.get(file);
      if (known) return known.exports;
      const module: Module = { exports: {} };
      started.set(file, module);
      try {
        this.add(file).run(module, (specifier) => importFrom(file, specifier), registry);
      } finally {
        finished.set(file, module.exports);
      }
      return module.exports;
    };

    const importFrom = (file: string, specifier: string): unknown => {
      if (/^critter-tui(\/|$)/.test(specifier)) return importLibrary(specifier);
      const isPackage = !specifier.startsWith('.') && !isAbsolute(specifier);
      if (isPackage) {
        const exports: unknown = this.#importPackage(specifier, file);
        registry.addPackage(specifier, exports);
        return exports;
      }
      const imported = this.#resolve(specifier, file);
      if (imported) return runFile(imported);
      const missing = resolve(dirname(file), specifier);
      for (const path of candidatesFor(missing)) this.#onSeek?.(path);
      const advice = adviceOnLetterCase(missing, dirname(file));
      throw new Error(`There is no file ${quote(specifier)} to import${advice}.`);
    };

    for (const file of files) untilShown(() => runFile(file));
    return finished;
  }

  #importPackage(specifier: string, importer: string): unknown {
    const known = new Set(Object.keys(packageCache));
    const exports: unknown = createRequire(importer)(specifier);
    this.#packageFiles.push(...Object.keys(packageCache).filter((path) => !known.has(path)));
    const isCrypto = /^(node:)?crypto$/.test(specifier);
    return isCrypto ? { ...(exports as object), ...SEEDED_CRYPTO } : exports;
  }

  /** A package may keep state, and a replay must not begin with what the last run left. */
  #forgetPackages(): void {
    for (const path of this.#packageFiles.splice(0)) {
      // An addon can be loaded only once.
      if (!path.endsWith('.node')) delete packageCache[path];
    }
  }

  #resolve(specifier: string, importer: string): string | undefined {
    const path = resolve(dirname(importer), specifier);
    if (!this.#resolved.has(path)) this.#resolved.set(path, findModule(path));
    return this.#resolved.get(path);
  }
}

/** An import may leave out the extension, or write `.js` for a TypeScript file. */
function candidatesFor(path: string): string[] {
  return [
    path,
    path.replace(/\.([cm]?)js$/, '.$1ts'),
    ...CODE_EXTENSIONS.map((extension) => path + extension),
    ...CODE_EXTENSIONS.map((extension) => join(path, `index${extension}`)),
  ];
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function findModule(path: string): string | undefined {
  const found = candidatesFor(path).find(isFile);
  return found && realpathSync(found);
}

/** Windows and macOS forgive the wrong letter case, so work done there can fail elsewhere. */
function adviceOnLetterCase(path: string, folder: string): string {
  const found = candidatesFor(path).map(inAnyCase).find(isFile);
  if (found === undefined) return '';
  const name = relative(folder, found).replaceAll(sep, '/');
  return `; the file is named ${quote(name)}, and letter case matters`;
}

function inAnyCase(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = inAnyCase(dirname(path));
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  const wanted = basename(path).toLowerCase();
  return join(folder, names.find((name) => name.toLowerCase() === wanted) ?? basename(path));
}
