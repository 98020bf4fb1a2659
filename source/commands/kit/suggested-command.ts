import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { safeText } from '../../terminal/text.js';

const NAME = 'critter-tui';

/** A command line for these arguments that works when pasted where the user is. */
export function suggestedCommand(args: readonly string[]): string {
  return [...launcher(), ...args].map((word) => shellWord(word, process.platform)).join(' ');
}

export function shellWord(word: string, platform: NodeJS.Platform): string {
  if (platform === 'win32') {
    return /^[\w./:=+\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  }
  // Control characters cannot be printed, and only this kind of quote can spell them.
  if (safeText(word) !== word) return `$'${safeText(word.replace(/['\\]/g, '\\$&'))}'`;
  return /^[\w./:=+,@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function launcher(): string[] {
  const script = resolved(process.argv[1] ?? NAME);
  if (isOnPath(script)) return [NAME];
  if (isFoundByNpx(script)) return ['npx', NAME];
  const nearby = relative(process.cwd(), script);
  return ['node', nearby.length < script.length ? nearby : script];
}

function isOnPath(script: string): boolean {
  return (
    (process.env.PATH ?? '')
      .split(delimiter)
      // npm adds these folders only for as long as it runs.
      .filter((folder) => !folder.includes('node_modules'))
      .some((folder) => resolved(join(folder, NAME)) === script || hasWindowsShim(folder, script))
  );
}

function hasWindowsShim(folder: string, script: string): boolean {
  return existsSync(join(folder, `${NAME}.cmd`)) && isInstalledIn(folder, script);
}

/** npx looks in the nearest project: this one, or one that has installed it. */
function isFoundByNpx(script: string): boolean {
  let folder = process.cwd();
  while (!existsSync(join(folder, 'package.json')) && !existsSync(join(folder, 'node_modules'))) {
    if (folder === dirname(folder)) return false;
    folder = dirname(folder);
  }
  return isPackageOf(folder, script) || isInstalledIn(folder, script);
}

function isInstalledIn(folder: string, script: string): boolean {
  return isPackageOf(join(folder, 'node_modules', NAME), script);
}

/** The script is in the package's bin/ or its dist/. */
function isPackageOf(folder: string, script: string): boolean {
  return resolved(folder) === dirname(dirname(script));
}

function resolved(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
