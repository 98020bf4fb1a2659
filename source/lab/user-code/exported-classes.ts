import { parse } from 'node:path';
import { pascalCase } from '../../worlds/species.js';
import { isFromLibrary } from './library.js';

type Class = new (...parameters: never[]) => object;

export interface ExportedClass {
  readonly class: Class;
  /** The absolute path of the file that defines it. */
  readonly file: string;
  /** Those of the loaded files that export it. */
  readonly exporters: readonly string[];
}

/** The classes that the given files export, each once, leaving out the library's own. */
export function exportedClasses(
  files: readonly string[],
  exportsByFile: ReadonlyMap<string, unknown>,
): ExportedClass[] {
  // Imported files come first, so a class that is exported again keeps its home.
  const homes = new Map<Class, string>();
  for (const [file, exports] of exportsByFile) {
    for (const found of classesIn(exports, file)) homes.set(found, homes.get(found) ?? file);
  }
  const classesOf = (file: string): Class[] => classesIn(exportsByFile.get(file), file);
  return [...new Set(files.flatMap(classesOf))].map((found) => ({
    class: found,
    file: homes.get(found) as string,
    exporters: files.filter((file) => classesOf(file).includes(found)),
  }));
}

function classesIn(exports: unknown, file: string): Class[] {
  const named = isClass(exports) ? { default: exports } : (exports ?? {});
  return Object.entries(named).flatMap(([key, value]) => {
    if (!isClass(value) || isFromLibrary(value)) return [];
    nameIfAnonymous(value, key === 'default' ? pascalCase(parse(file).name) : key);
    return [value];
  });
}

function isClass(value: unknown): value is Class {
  return typeof value === 'function' && /^class\b/.test(Function.prototype.toString.call(value));
}

function nameIfAnonymous(found: Class, name: string): void {
  if (/^(_?default)?$/.test(found.name)) Object.defineProperty(found, 'name', { value: name });
}
