// A path as a person types it, or as a terminal writes it when a file is dropped on the window.
import { homedir } from 'node:os';
import { resolve, sep } from 'node:path';
import { type FolderEntry, whatIsAt } from './folders.js';

/** The text without the quotes or backslashes that a shell would need. */
export function unquoted(typed: string, platform: NodeJS.Platform = process.platform): string {
  // VS Code writes `& '…'` for PowerShell.
  const text = typed.trim().replace(/^& (?=['"])/, '');
  const [, quote, inside = ''] = /^(['"])(.*)\1$/s.exec(text) ?? [];
  if (quote === '"') return inside;
  if (platform === 'win32') return quote ? inside.replaceAll("''", "'") : text;
  return quote ? inside.replaceAll("'\\''", "'") : text.replace(/\\([^\p{L}\p{N}])/gu, '$1');
}

/** The full path, in which `~` is the home folder. A real file's odd name is taken as it is. */
export function resolveTyped(folder: string, typed: string): string {
  const literal = resolve(folder, typed);
  if (whatIsAt(literal) === 'file') return literal;
  return resolve(folder, unquoted(typed).replace(/^~(?=$|[\\/])/, homedir));
}

/** The folders, up to the last slash, and the name that has been begun after them. */
export function splitTyped(typed: string): [folders: string, name: string] {
  const path = unquoted(typed);
  const at = Math.max(path.lastIndexOf('/'), path.lastIndexOf(sep)) + 1;
  return [path.slice(0, at), path.slice(at)];
}

/** As much of a name as the entries that begin with it agree on. Letter case counts if it can. */
export function completeName(begun: string, entries: readonly FolderEntry[]): string {
  const beginning = (fold: (text: string) => string): FolderEntry[] =>
    entries.filter(({ name }) => fold(name).startsWith(fold(begun)));
  const exact = beginning(String);
  const found = exact.length > 0 ? exact : beginning((text) => text.toLowerCase());
  const [first = '', ...others] = found.map(({ name, isFolder }) => (isFolder ? name + sep : name));
  let shared = '';
  for (const character of first) {
    if (others.some((name) => !name.startsWith(shared + character))) break;
    shared += character;
  }
  return shared.length >= begun.length ? shared : begun;
}
