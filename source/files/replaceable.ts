// Which files an output may take the place of: only an earlier output of its own kind.
import { readFileSync, realpathSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from '../engine/core/limits.js';

/** A kind of file that the program writes. */
export interface OutputKind {
  /** With its article, such as `a world file`. */
  readonly name: string;
  /** Whether a file with this text is one. It is given no byte-order mark. */
  recognises(text: string): boolean;
}

const SOURCE_FILE = /\.([cm]?[jt]sx?|java|py|c|cc|cpp|h)$/i;

/** Why this file, which exists, must stay as it is, if it must. */
export function reasonToKeep(path: string, size: number, kind: OutputKind): string | undefined {
  const isSameKind =
    size <= 2 * MAX_FILE_BYTES && kind.recognises(legacyHookDecode(readFileSync(path)));
  if (isSameKind) return undefined;
  if (SOURCE_FILE.test(realpathSync(path))) return 'that would replace source code';
  return size === 0 ? undefined : `that would replace a file that is not ${kind.name}`;
}
