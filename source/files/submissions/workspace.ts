import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, parse, relative, sep } from 'node:path';
import { quote } from '../../formats/wording.js';
import { isFolder } from '../paths.js';
import { reasonFor } from '../reasons.js';
import { isNeeded, isTooling, isZip, readFolder } from './folder.js';
import { Allowance, unzip } from './unzip.js';

const DEEPEST_ZIP = 3;

/** A temporary folder for unpacked and renamed files. What was handed in is never changed. */
export class Workspace {
  #root: string | undefined;
  #folders = 0;
  /** Why a file here is empty or missing, by its path. */
  readonly #faults = new Map<string, string>();

  newFolder(): string {
    if (this.#root === undefined) {
      this.#root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'critter-tui-')));
      process.once('exit', this.remove);
    }
    const folder = join(this.#root, String(++this.#folders));
    fs.mkdirSync(folder);
    return folder;
  }

  readonly remove = (): void => {
    process.off('exit', this.remove);
    if (this.#root) fs.rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  };

  /** Unpacks a whole download. Throws an `InputError`. */
  async unpackDownload(path: string): Promise<string> {
    const folder = this.newFolder();
    const name = this.#root && path.startsWith(this.#root) ? basename(path) : path;
    await unzip({ path, name }, folder, new Allowance(200_000, 2000), this.#noteFault);
    return folder;
  }

  /** Unpacks the zips in one student's folder, which must be in the workspace. */
  async unpackInside(
    folder: string,
    allowance = new Allowance(20_000, 200),
    depth = 1,
  ): Promise<void> {
    for (const path of readFolder(folder).skipped.filter(isZip)) {
      if (this.#faults.has(path) || isTooling(path)) continue;
      const name = basename(path);
      const plain = join(dirname(path), parse(path).name);
      const target = fs.existsSync(plain) ? `${plain} (unpacked)` : plain;
      try {
        if (depth > DEEPEST_ZIP) {
          throw new Error(
            `Cannot unpack ${name}: it is past the limit of ${DEEPEST_ZIP} zips deep.`,
          );
        }
        await unzip({ path, name }, target, allowance, this.#noteFault);
        fs.rmSync(path);
        await this.unpackInside(target, allowance, depth + 1);
      } catch (error) {
        this.#noteFault(path, (error as Error).message);
      }
    }
  }

  /** Copies a file or a folder. What is not needed to run the code is left empty. */
  copy(source: string, target: string): void {
    const { files, skipped, errors } = readFolder(source);
    for (const error of errors) this.#noteFault(target, error);
    for (const path of [...files, ...skipped]) {
      if (isTooling(path) || isFolder(path)) continue;
      const copy = join(target, relative(source, path));
      try {
        fs.mkdirSync(dirname(copy), { recursive: true });
        if (isNeeded(path) && fs.statSync(path).isFile()) fs.copyFileSync(path, copy);
        else fs.writeFileSync(copy, '');
      } catch (error) {
        this.#noteFault(copy, `Cannot read ${quote(basename(path))}: ${reasonFor(error)}.`);
      }
    }
    for (const [path, sentence] of this.faultsIn(source)) {
      this.#noteFault(join(target, relative(source, path)), sentence);
    }
  }

  faultsIn(root: string): [path: string, sentence: string][] {
    return [...this.#faults].filter(([path]) => path === root || path.startsWith(root + sep));
  }

  readonly #noteFault = (path: string, sentence: string): void => {
    this.#faults.set(path, sentence);
  };
}
