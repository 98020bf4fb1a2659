import { isUtf8 } from 'node:buffer';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { InputError } from '../../formats/input-error.js';
import { quote, withCommas } from '../../formats/wording.js';
import { reasonFor } from '../reasons.js';
import { safeFileName } from '../safe-file-name.js';
import { isNeeded, isTooling } from './folder.js';

/** What archives may unpack to. One allowance serves a zip and all the zips inside it. */
export class Allowance {
  #files = 0;
  #bytes = 0;

  constructor(
    readonly mostFiles: number,
    readonly mostMegabytes: number,
  ) {}

  spend(files: number, bytes: number): void {
    this.#files += files;
    this.#bytes += bytes;
    if (this.#files > this.mostFiles) {
      throw new RangeError(`it is past the limit of ${withCommas(this.mostFiles)} files`);
    }
    if (this.#bytes > this.mostMegabytes * 2 ** 20) {
      throw new RangeError(`it unpacks past the limit of ${withCommas(this.mostMegabytes)} MB`);
    }
  }
}

/** Hears of a file that is left empty, or left out, because it could not be unpacked. */
type OnFault = (path: string, sentence: string) => void;

/**
 * Unpacks what is needed to run the code, and leaves an empty file for each of the rest, so that
 * they can be named. The limits are checked before anything is written. Throws an `InputError`.
 */
export async function unzip(
  archive: { readonly path: string; readonly name: string },
  folder: string,
  allowance: Allowance,
  onFault: OnFault,
): Promise<void> {
  let zip: ZipFile | undefined;
  try {
    // Left to decode the names, yauzl would give up on the whole class at the first bad one.
    zip = await yauzl.openPromise(archive.path, { autoClose: false, decodeStrings: false });
    allowance.spend(zip.entryCount, 0);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      // A video of the program at work is never unpacked, so it must not cost the student's marks.
      if (isNeeded(nameOf(entry))) allowance.spend(0, entry.uncompressedSize);
      entries.push(entry);
    }
    mkdirSync(folder, { recursive: true });
    for (const entry of entries) await unpack(zip, entry, folder, onFault);
  } catch (error) {
    const isKnown = error instanceof RangeError || 'syscall' in (error as Error);
    const reason = isKnown ? reasonFor(error) : 'it is damaged, or is not a zip file';
    throw new InputError(`Cannot unpack ${archive.name}: ${reason}.`);
  } finally {
    zip?.close();
  }
}

async function unpack(zip: ZipFile, entry: Entry, folder: string, onFault: OnFault): Promise<void> {
  const name = nameOf(entry);
  const steps = name.split('/');
  const parts = steps.filter((part) => !/^\.{0,2}$/.test(part)).map(safeFileName);
  if (parts.length === 0 || parts.some(isTooling)) return;
  const path = join(folder, ...parts);
  try {
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true });
    if (name.endsWith('/')) return;
    writeFileSync(path, '', { flag: 'wx' });
    if (steps.includes('..')) throw new Error('its name leads out of the archive');
    if (isNeeded(name)) writeFileSync(path, await contentOf(zip, entry));
  } catch (error) {
    const isRepeat = (error as NodeJS.ErrnoException).code === 'EEXIST';
    const reason = isRepeat ? 'the archive has another of that name' : reasonFor(error);
    onFault(path, `Cannot unpack ${quote(parts.at(-1) as string)}: ${reason}.`);
  }
}

/** macOS writes UTF-8 names, but not the flag that says so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const UTF8_FLAG = 0x800;
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
}

async function contentOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error('it needs a password');
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch(() => null);
  if (!bytes || crc32(bytes) !== entry.crc32) throw new Error('it is damaged');
  return bytes;
}
