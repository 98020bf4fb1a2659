import * as fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { InputError } from '../formats/input-error.js';
import { quote } from '../formats/wording.js';
import { isMissing, REASONS, reasonFor } from './reasons.js';

/** A file could not be written. The message is one sentence that says why. */
export class SaveError extends Error {}

const WRITE_BITS = 0o222;

/** Writes the whole text, or else leaves an earlier file as it was. */
export function writeFileSafely(path: string, text: string): void {
  try {
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    if (earlier === undefined) replaceFile(path, text);
    else if (earlier.isFile()) replaceFile(writableTarget(path, earlier), text, earlier.mode);
    else fs.writeFileSync(path, text);
  } catch (error) {
    throw saveError(path, error);
  }
}

/** Finds what can be known to spoil a save, before the work that is to be saved. */
export function checkWritable(path: string): void {
  if (path === '' || path.endsWith('/') || path.endsWith(sep)) {
    throw new InputError(`Cannot save as ${quote(path)}: the file needs a name.`);
  }
  try {
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    if (earlier?.isDirectory()) throw new Error(REASONS.EISDIR);
    if (earlier !== undefined && !earlier.isFile()) return;
    fs.accessSync(dirname(earlier ? writableTarget(path, earlier) : path), fs.constants.W_OK);
  } catch (error) {
    throw new InputError(saveError(path, error).message);
  }
}

/** Writes a file only if there is none of that name. */
export function writeNewFile(path: string, text: string): void {
  try {
    fs.writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') {
      throw new InputError(`${path} already exists; choose another name, or move that file.`);
    }
    // Half a file would be in the way of the next try.
    if (syscall === 'write') fs.rmSync(path);
    throw saveError(path, error);
  }
}

function saveError(path: string, error: unknown): SaveError {
  const reason = isMissing(error) ? `there is no folder ${dirname(path)}` : reasonFor(error);
  return new SaveError(`Cannot save ${path}: ${reason}.`);
}

/** Renaming would replace a read-only file, and a link in place of the file that it points to. */
function writableTarget(path: string, { mode }: fs.Stats): string {
  if ((mode & WRITE_BITS) === 0) throw new Error('it is read-only');
  fs.accessSync(path, fs.constants.W_OK);
  return fs.realpathSync(path);
}

function replaceFile(path: string, text: string, mode?: number): void {
  const draft = join(dirname(path), `.critter-tui-${crypto.randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, text, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) fs.chmodSync(draft, mode);
    fs.renameSync(draft, path);
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}
