// Finds the files to check, and accounts for everything else.
import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { readError } from '../files/read.js';
import { listed } from '../formats/wording.js';
import { CODE_EXTENSIONS } from '../student-code/sources.js';

/** Folders and files of tools, which hold nobody's answer. */
const TOOLING = /^(\..*|node_modules|__MACOSX|.*\.(d|test|spec|config)\.[cm]?[jt]s)$/i;
/** Meant as an answer, though it cannot be run. */
const OTHER_WORK = /\.(java|class|jar|py|c|cpp|cs|[jt]sx|zip|rar|7z|tar|t?gz|[jt]s\.txt)$/i;

const MOST_NAMES = 5;

export interface Submission {
  /** The subfolder or file directly under the path given. */
  readonly name: string;
  readonly path: string;
  /** Its TypeScript and JavaScript. */
  readonly files: readonly string[];
  /** Its other files, and the folders that were not entered. */
  readonly skipped: readonly string[];
  /** Why part of it could not be read. */
  readonly errors: readonly string[];
}

interface Survey {
  readonly submissions: readonly Submission[];
  /** What lies beside the submissions, such as a readme. */
  readonly skipped: readonly string[];
}

/** Throws an `InputError` for a path that cannot be read. */
export function surveyPaths(paths: readonly string[]): Survey {
  const submissions: Submission[] = [];
  const skipped: string[] = [];
  for (const path of new Set(paths)) {
    const children = childrenOf(path);
    // A file that is asked for by name, or an empty folder, stands for itself.
    if (children.length === 0) submissions.push(readSubmission(path, []));
    for (const child of children) {
      const isWork = isCode(child) || OTHER_WORK.test(child) || isFolder(child);
      if (isWork && !isTooling(child))
        submissions.push(readSubmission(child, [realpathSync(path)]));
      else skipped.push(child);
    }
  }
  return { submissions, skipped };
}

/** `a, b, c, d, e and 12 more` */
export function aFewOf(names: readonly string[]): string {
  const rest = names.length > MOST_NAMES ? [`${names.length - MOST_NAMES} more`] : [];
  return listed([...names.slice(0, MOST_NAMES), ...rest], 'and');
}

function readSubmission(root: string, outerFolders: readonly string[]): Submission {
  const files: string[] = [];
  const skipped: string[] = [];
  const errors: string[] = [];

  function visit(path: string, ancestors: readonly string[]): void {
    try {
      if (path !== root && isTooling(path)) skipped.push(path);
      else if (!isFolder(path)) (isCode(path) ? files : skipped).push(path);
      // A link may lead back to a folder that it is in.
      else if (ancestors.includes(realpathSync(path))) skipped.push(path);
      else for (const child of childrenOf(path)) visit(child, [...ancestors, realpathSync(path)]);
    } catch (error) {
      errors.push((error as Error).message);
    }
  }
  visit(root, outerFolders);
  return { name: basename(root), path: root, files, skipped, errors };
}

/** In the same order on every machine. A file has none. */
function childrenOf(path: string): string[] {
  try {
    const names = statSync(path).isDirectory() ? readdirSync(path) : [];
    return names
      .sort()
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .map((name) => join(path, name));
  } catch (error) {
    throw readError(path, error);
  }
}

function isTooling(path: string): boolean {
  return TOOLING.test(basename(path));
}

/** A broken link counts, so that it is reported. A pipe does not, as reading it may never end. */
function isCode(path: string): boolean {
  return CODE_EXTENSIONS.includes(extname(path).toLowerCase()) && statsOf(path)?.isFile() !== false;
}

function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
