// Makes a bare clone runnable: installs the dependencies if they are missing, then builds.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const { dependencies, devDependencies } = JSON.parse(readFileSync(new URL('package.json', root)));
const isInstalled = (name) => existsSync(new URL(`node_modules/${name}`, root));

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // The flags override what an enclosing npx or global install passes down. Output goes to
  // stderr, because stdout belongs to the command that the user asked for.
  execSync('npm ci --global=false --dry-run=false --include=dev --ignore-scripts --prefix .', {
    cwd: fileURLToPath(root),
    stdio: ['ignore', 2, 2],
  });
}

await import('./build.js');
