import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, root } from './bundle-options.js';
import { licenceNotices } from './licence-notices.js';

const dist = join(root, 'dist');

// One split build, so that `instanceof` holds between the command and the library.
const entryPoints = {
  cli: 'source/cli.ts',
  'experiment-worker': 'source/experiments/worker.ts',
  'check-process': 'source/grading/process/main.ts',
  'check-limits-thread': 'source/grading/process/limits-thread.ts',
  gridworld: 'source/engine/gridworld/index.ts',
  fish: 'source/engine/fish/index.ts',
  walk: 'source/engine/walk/index.ts',
  'tic-tac-toe': 'source/engine/tic-tac-toe/index.ts',
};

rmSync(dist, { recursive: true, force: true });
const { metafile } = await build({ ...bundleOptions, entryPoints, outdir: dist, metafile: true });
writeFileSync(join(dist, 'third-party-licences.txt'), licenceNotices(metafile, root));
chmodSync(join(dist, 'cli.js'), 0o755);

const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.library.json'], {
  cwd: root,
  stdio: ['ignore', 2, 2],
});
