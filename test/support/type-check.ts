import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './cli.js';

/** What the compiler has to say about a folder that has the built package installed. */
export function typeErrorsIn(folder) {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(projectRoot, join(folder, 'node_modules', 'critter-tui'), 'junction');
  copyFileSync(join(projectRoot, 'examples', 'tsconfig.json'), join(folder, 'tsconfig.json'));
  const tsc = join(projectRoot, 'node_modules', 'typescript', 'bin', 'tsc');
  const { stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: 'utf8' });
  return stdout + stderr;
}
