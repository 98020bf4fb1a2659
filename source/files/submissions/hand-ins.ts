// Sorts the files and folders of a download by the student that each belongs to.
import { basename, join, parse } from 'node:path';
import { textOf } from '../declared-classes.js';
import { isFolder } from '../paths.js';
import { type DownloadName, readDownloadName, withoutCopyNumber } from './download-names.js';
import { isCode, isTooling, isWork } from './folder.js';

/** What one student handed in, as it lies in the download. */
export interface HandIn {
  readonly name: string;
  readonly id: string | null;
  readonly isLate: boolean;
  /** With `as`, the name that a part must be given back. */
  readonly parts: readonly { readonly path: string; readonly as?: string }[];
}

interface Upload extends DownloadName {
  readonly path: string;
}

/** A file or folder that is all one student's. */
export function wholeHandIn(path: string, namedAfter = path): HandIn {
  const name = isFolder(namedAfter) ? basename(namedAfter) : parse(namedAfter).name;
  return { name, id: null, isLate: false, parts: [{ path }] };
}

export function sortByStudent(paths: readonly string[]): { handIns: HandIn[]; strays: string[] } {
  const uploads = new Map<string, Upload[]>();
  const others: string[] = [];
  for (const path of paths) {
    const name = isTooling(path) ? undefined : readDownloadName(basename(path), isFolder(path));
    if (name === undefined) {
      others.push(path);
      continue;
    }
    const key = `${name.student}/${name.id}`;
    uploads.set(key, [...(uploads.get(key) ?? []), { ...name, path }]);
  }
  return {
    handIns: [
      ...[...uploads.values()].map(handInOf),
      ...others.filter(isWork).map((path) => wholeHandIn(path)),
    ],
    strays: others.filter((path) => !isWork(path) && !isTooling(path)),
  };
}

function handInOf(uploads: readonly Upload[]): HandIn {
  const { student, id } = uploads[0] as Upload;
  const code = uploads.filter(({ path }) => isCode(path)).map(({ path }) => textOf(path));
  const taken = new Set<string>();
  const latestFirst = [...uploads].sort((a, b) => (b.upload ?? 0) - (a.upload ?? 0));
  const parts = latestFirst.map(({ path, file, upload }) => {
    if (upload === null) return { path, as: file };
    // The number may be the student's own, as in `import './part-1.js'`.
    const isImported = code.some((text) => text.includes(`./${parse(file).name}`));
    const own = isImported ? file : withoutCopyNumber(file);
    const as = [own, file].find((name) => !taken.has(name.toLowerCase()));
    taken.add(own.toLowerCase()).add(as?.toLowerCase() ?? '');
    return { path, as: as ?? join(`earlier-${upload}`, own) };
  });
  return { name: student, id, isLate: uploads.some(({ isLate }) => isLate), parts };
}
