// Finds each student's work in a folder, or in a download from Canvas, Moodle or GitHub Classroom.
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isFolder } from '../paths.js';
import { readError } from '../read.js';
import {
  childrenOf,
  type FolderContents,
  inNameOrder,
  isCode,
  isWork,
  isZip,
  readFolder,
} from './folder.js';
import { type HandIn, sortByStudent, wholeHandIn } from './hand-ins.js';
import { isFromDownload, isOneStudents, mostlyShareAClass, wrappedFolder } from './layout.js';
import { provide } from './provide.js';
import { needsRepair, repair } from './repairs.js';
import { Workspace } from './workspace.js';

const DEEPEST_WRAPPING = 8;

/** One student's work, ready to load. Its paths are absolute. */
export interface Submission extends FolderContents {
  /** No other submission has it, in any letter case. */
  readonly name: string;
  /** The number by which Canvas or Moodle knows the student. */
  readonly id: string | null;
  readonly isLate: boolean;
  /** Where its files are. It may be temporary, so show paths relative to it. */
  readonly folder: string;
}

interface Download {
  /** In the order of their names. */
  readonly submissions: readonly Submission[];
  /** The names of files that are nobody's work, such as a readme. */
  readonly strays: readonly string[];
  /** Deletes the unpacked files. That also happens when the program exits. */
  remove(): void;
}

/**
 * `provided` are the teacher's files, which students may use without handing them in. Throws an
 * `InputError` for a path that cannot be read. A student's own fault is in `errors`.
 */
export async function findSubmissions(
  paths: readonly string[],
  provided: readonly string[] = [],
): Promise<Download> {
  const workspace = new Workspace();
  try {
    const { handIns, strays } = await findHandIns(paths, workspace);
    const submissions: Submission[] = [];
    for (const handIn of handIns) submissions.push(await prepare(handIn, provided, workspace));
    return {
      submissions: withDistinctNames(submissions).sort((a, b) => inNameOrder(a.name, b.name)),
      strays: strays.map((path) => basename(path)),
      remove: workspace.remove,
    };
  } catch (error) {
    workspace.remove();
    throw error;
  }
}

type Sorted = ReturnType<typeof sortByStudent>;

async function findHandIns(typed: readonly string[], workspace: Workspace): Promise<Sorted> {
  for (const path of typed) requireToExist(path);
  const paths = [...new Set(typed.map((path) => resolve(path)))];
  const isContainer = (path: string): boolean =>
    (isFolder(path) || isZip(path)) && !isFromDownload(path);
  const contents = new Map<string, Sorted>();
  for (const path of paths.filter(isContainer)) {
    contents.set(path, await lookInside(path, paths.length > 1, workspace));
  }

  // Among students, a folder that holds several projects is a student too.
  const groups = [...contents.values()].filter(({ handIns }) => handIns.length > 1);
  const areStudentsListed = groups.length < paths.length / 2;
  const isEveryoneListed = childrenOf(dirname(paths[0] as string))
    .filter(isWork)
    .every((path) => paths.includes(path));
  const isClass = ({ handIns }: Sorted): boolean => {
    const parts = handIns.flatMap((handIn) => handIn.parts.map(({ path }) => path));
    return parts.some(isFromDownload) || (!isEveryoneListed && mostlyShareAClass(parts));
  };
  const found = [
    sortByStudent(paths.filter((path) => !isContainer(path))),
    ...[...contents].map(([path, sorted]) =>
      areStudentsListed && paths.length > 1 && !isClass(sorted)
        ? { handIns: [wholeHandIn(path)], strays: [] }
        : sorted,
    ),
  ];
  return {
    handIns: found.flatMap(({ handIns }) => handIns),
    strays: found.flatMap(({ strays }) => strays),
  };
}

function requireToExist(path: string): void {
  try {
    statSync(path);
  } catch (error) {
    throw readError(path, error);
  }
}

/** Goes down through wrapping folders, to a class of students or to one student's work. */
async function lookInside(
  path: string,
  isOneOfMany: boolean,
  workspace: Workspace,
): Promise<Sorted> {
  const trail = [path];
  let folder = path;
  for (let inner: string | undefined = path; inner && trail.length <= DEEPEST_WRAPPING; ) {
    try {
      folder = isZip(inner) ? await workspace.unpackDownload(inner) : inner;
    } catch (error) {
      if (inner === path && !isOneOfMany) throw error;
      // It may be one student's, whose fault must not stop the rest.
      return { handIns: [wholeHandIn(inner)], strays: [] };
    }
    if (isOneStudents(folder, isOneOfMany)) {
      const owner = isOneOfMany || isZip(path) ? path : (trail[1] ?? path);
      return { handIns: [wholeHandIn(folder, owner)], strays: [] };
    }
    inner = wrappedFolder(folder);
    if (inner) trail.push(inner);
  }
  const children = childrenOf(folder);
  const sorted = sortByStudent(children);
  const lone = trail[1];
  const isOneAtMost = sorted.handIns.length <= 1 && !children.some(isFromDownload);
  return isOneAtMost && lone ? { ...sorted, handIns: [wholeHandIn(lone)] } : sorted;
}

/** Work that needs no unpacking, repair or provided file is read where it is. */
async function prepare(
  { parts, ...student }: HandIn,
  provided: readonly string[],
  workspace: Workspace,
): Promise<Submission> {
  const { path, as } = parts[0] as HandIn['parts'][number];
  const outside = [realpathSync(dirname(path))];
  const isNamedForStudent = as === undefined && isCode(path);
  const asItCame = readFolder(path, outside);
  let root = path;
  if (
    as !== undefined ||
    provided.length > 0 ||
    asItCame.skipped.some(isZip) ||
    needsRepair(asItCame.files, isNamedForStudent)
  ) {
    root = workspace.newFolder();
    for (const part of parts) {
      const name = part.as ?? (isFolder(part.path) ? '' : basename(part.path));
      workspace.copy(part.path, join(root, name));
    }
    await workspace.unpackInside(root);
    repair(readFolder(root).files, isNamedForStudent);
    provide(provided, readFolder(root).files, workspace);
  }
  const { files, skipped, errors } = readFolder(root, outside);
  return {
    ...student,
    folder: isFolder(root) ? root : dirname(root),
    files,
    skipped,
    errors: [...errors, ...workspace.faultsIn(root).map(([, sentence]) => sentence)],
  };
}

/** Two students of one name are told apart by their ids, or else by counting. */
function withDistinctNames(submissions: readonly Submission[]): Submission[] {
  const keyOf = (name: string): string => name.normalize().toLowerCase();
  const keys = submissions.map(({ name }) => keyOf(name));
  const taken = new Set<string>();
  return submissions.map((submission) => {
    const { name, id } = submission;
    const isShared = keys.indexOf(keyOf(name)) !== keys.lastIndexOf(keyOf(name));
    const wanted = isShared && id !== null ? `${name} (${id})` : name;
    let distinct = wanted;
    for (let count = 2; taken.has(keyOf(distinct)); count++) distinct = `${wanted} (${count})`;
    taken.add(keyOf(distinct));
    return { ...submission, name: distinct };
  });
}
