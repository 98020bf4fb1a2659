// What a path is, by its name or by asking the disk.
import { type Stats, statSync } from 'node:fs';

/** Java, TypeScript or JavaScript. */
export function isSourceName(path: string): boolean {
  return /\.([cm]?[jt]s|java)$/i.test(path);
}

export function isJava(path: string): boolean {
  return /\.java$/i.test(path);
}

export function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() ?? false;
}

/** Undefined for a path that is missing or cannot be reached. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
