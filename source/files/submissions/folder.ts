// Finds the code in one student's folder, and accounts for everything else.

import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { textOf } from '../declared-classes.js';
import { isFolder, isSourceName, statsOf } from '../paths.js';
import { readError } from '../read.js';

/** Folders and files of tools, which hold nobody's answer. */
const TOOLING = /^(\..*|node_modules|__MACOSX|.*\.(d|test|spec|config)\.[cm]?[jt]s)$/i;
/** Students put classes of their own in its packages too, so it is known class by class. */
const FRAMEWORK =
  /(^|\/)info\/gridworld\/(gui|\w+\/(Actor|Bug|Critter|Flower|Rock|Location|(Actor)?World|(Abstract|Bounded|Unbounded)?Grid)\.\w+)$/;
/** Meant as an answer, though it is not code that can be run. */
const OTHER_WORK = /\.(class|jar|py|c|cpp|cs|[jt]sx|zip|rar|7z|tar|t?gz|([jt]s|java)\.txt)$/i;

export const inNameOrder = new Intl.Collator('en', { numeric: true }).compare;

export interface FolderContents {
  /** Its Java, TypeScript and JavaScript. */
  readonly files: readonly string[];
  /** Its other files, and the folders that were not entered. */
  readonly skipped: readonly string[];
  /** Why part of it could not be read. */
  readonly errors: readonly string[];
}

/** `root` may be a single file. Links that lead back to one of `outerFolders` are not followed. */
export function readFolder(root: string, outerFolders: readonly string[] = []): FolderContents {
  const files: string[] = [];
  const skipped: string[] = [];
  const errors: string[] = [];

  function visit(path: string, ancestors: readonly string[]): void {
    try {
      if (path !== root && (isTooling(path) || isUnitTest(path))) skipped.push(path);
      else if (!isFolder(path)) (isCode(path) ? files : skipped).push(path);
      else if (ancestors.includes(realpathSync(path))) skipped.push(path);
      else for (const child of childrenOf(path)) visit(child, [...ancestors, realpathSync(path)]);
    } catch (error) {
      errors.push((error as Error).message);
    }
  }
  visit(root, outerFolders);
  return { files, skipped, errors };
}

/** In the same order on every machine. A file has none. */
export function childrenOf(path: string): string[] {
  try {
    const names = statSync(path).isDirectory() ? readdirSync(path) : [];
    return names
      .sort()
      .sort(inNameOrder)
      .map((name) => join(path, name));
  } catch (error) {
    throw readError(path, error);
  }
}

/** Whether it could be what a student handed in. */
export function isWork(path: string): boolean {
  return !isTooling(path) && (isCode(path) || OTHER_WORK.test(path) || isFolder(path));
}

/** A copy of the GridWorld framework counts, since ours is always used in its place. */
export function isTooling(path: string): boolean {
  return TOOLING.test(basename(path)) || FRAMEWORK.test(path.replaceAll(sep, '/'));
}

/** By its imports too, since many a runner is called a test. */
function isUnitTest(path: string): boolean {
  if (!/Test\w*\.java$/.test(path) || !statsOf(path)?.isFile()) return false;
  return /^\s*import\s+(static\s+)?(org\.)?junit\./m.test(textOf(path));
}

/** A broken link counts, so that it is reported. A pipe does not, as reading it may never end. */
export function isCode(path: string): boolean {
  return isSourceName(path) && statsOf(path)?.isFile() !== false;
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path) && statsOf(path)?.isFile() !== false;
}

/** Whether a file of this name could be needed to run a student's code. */
export function isNeeded(name: string): boolean {
  return isSourceName(name) || /\.(json|zip)$/i.test(name);
}
