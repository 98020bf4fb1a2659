// Tells a folder of many students' work from the folder of one student.
import { basename, parse } from 'node:path';
import { declaredClasses } from '../declared-classes.js';
import { isFolder } from '../paths.js';
import { readDownloadName } from './download-names.js';
import { childrenOf, isCode, isWork, isZip, readFolder } from './folder.js';

/** Folders that a project has, and no student is named after. */
const PROJECT_PART = /^(src|source|lib|tests?|bin|out|build|dist|target|info|framework|projects)$/i;

export function isFromDownload(path: string): boolean {
  return readDownloadName(basename(path), isFolder(path)) !== undefined;
}

/** `isOneOfMany` if other folders were named with it, which makes a student's own more likely. */
export function isOneStudents(folder: string, isOneOfMany: boolean): boolean {
  const children = childrenOf(folder);
  if (children.some(isFromDownload)) return false;
  const isPart = (path: string): boolean => isFolder(path) && PROJECT_PART.test(basename(path));
  const work = children.filter(isWork);
  const rest = work.filter((path) => !isPart(path));
  if (work.length === 0) return isOneOfMany;
  if (rest.filter(holdsCode).filter((path) => !isCode(path)).length > 1) return false;
  if (mostWithOneClass(rest) > 1) return false;
  const loose = rest.filter(isCode);
  return work.some(isPart) || (isOneOfMany ? loose.length > 0 : loose.some(isNamedForItsClass));
}

/** The folder inside, if it holds nothing else of note. */
export function wrappedFolder(folder: string): string | undefined {
  const children = childrenOf(folder);
  const [only, ...others] = children.filter(isWork);
  if (only === undefined || others.length > 0 || children.some(isFromDownload)) return undefined;
  return isFolder(only) || isZip(only) ? only : undefined;
}

function holdsCode(path: string): boolean {
  const { files, skipped } = readFolder(path);
  return files.length > 0 || skipped.some(isZip);
}

/** As the answers to one assignment do, and a student's projects do not. */
export function mostlyShareAClass(paths: readonly string[]): boolean {
  return mostWithOneClass(paths) > Math.max(1, paths.length / 2);
}

/** The most of these that declare a class of the same name. */
function mostWithOneClass(paths: readonly string[]): number {
  const counts = new Map<string, number>();
  for (const path of paths) {
    const classes = readFolder(path).files.flatMap(declaredClasses);
    for (const name of new Set(classes.map(({ name }) => name))) {
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return Math.max(0, ...counts.values());
}

/** As `wizard.ts` is for WizardCritter, and `ann.ts` is not. */
function isNamedForItsClass(file: string): boolean {
  const stem = parse(file)
    .name.replace(/[\s_-]/g, '')
    .toLowerCase();
  return declaredClasses(file).some(({ name }) => name.toLowerCase().startsWith(stem));
}
