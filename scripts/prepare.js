// Makes a bare clone runnable: installs the dependencies if they are missing, then builds.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

if (!existsSync(new URL('node_modules/esbuild', root))) {
  // The flags override what an enclosing npx or global install passes down. Output goes to
  // stderr, because stdout belongs to the command that the user asked for.
  execSync('npm ci --global=false --dry-run=false --include=dev --ignore-scripts --prefix .', {
    cwd: fileURLToPath(root),
    stdio: ['ignore', 2, 2],
  });
}

await import('./build.js');
