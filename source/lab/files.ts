import * as fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { MAX_FILE_BYTES } from '../engine/core/limits.js';
import { InputError } from '../formats/input-error.js';
import { nearestName, quote } from '../formats/wording.js';

/** A file could not be written. The message is one sentence that says why. */
export class SaveError extends Error {}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go round in a circle',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the disk is read-only',
  EBUSY: 'another program is using it',
};
const WRITE_BITS = 0o222;

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(path: string): Promise<Uint8Array> {
  const name = path === '-' ? 'standard input' : path;
  try {
    if (path === '-') return await readStream(process.stdin);
    const stats = fs.statSync(path);
    checkSize(stats.size);
    // Pipes and devices have no size, and may have no end.
    return stats.isFile() ? fs.readFileSync(path) : await readStream(fs.createReadStream(path));
  } catch (error) {
    throw readError(name, error);
  }
}

/** The sentence for a file that the system would not read. */
export function readError(path: string, error: unknown): InputError {
  if (!isMissing(error)) return new InputError(`Cannot read ${path}: ${reasonFor(error)}.`);
  const nearest = nearestFile(path);
  const advice = nearest === undefined ? '.' : `; did you mean ${nearest}?`;
  return new InputError(`Cannot read ${path}: there is no such file${advice}`);
}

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

async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new RangeError(`it is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
  }
}

function nearestFile(path: string): string | undefined {
  try {
    const nearest = nearestName(basename(path), fs.readdirSync(dirname(path)));
    return nearest && nearest !== basename(path) ? join(dirname(path), nearest) : undefined;
  } catch {
    return undefined;
  }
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

function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

function reasonFor(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}
