import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot, scratchFolder } from '../support/cli.js';

test('the command builds a clone in sight, and again only once its source has changed', () => {
  const clone = scratchFolder();
  for (const name of ['bin', 'scripts', 'source', 'package.json', 'package-lock.json']) {
    fs.cpSync(join(projectRoot, name), join(clone, name), { recursive: true });
  }
  // Without TypeScript, as in a clone that has only been run.
  const packages = fs.readdirSync(join(projectRoot, 'node_modules'));
  const linked = scratchFolder();
  for (const name of packages.filter((name) => name !== 'typescript')) {
    fs.symlinkSync(join(projectRoot, 'node_modules', name), join(linked, name), 'junction');
  }
  fs.symlinkSync(linked, join(clone, 'node_modules'), 'junction');
  const run = () =>
    spawnSync(process.execPath, ['bin/critter-tui.js', '--version'], {
      cwd: clone,
      encoding: 'utf8',
    });

  expect(run()).toMatchObject({ status: 0, stderr: 'critter-tui: building...\n' });
  expect(run()).toMatchObject({ status: 0, stderr: '' });
  fs.appendFileSync(join(clone, 'source', 'cli.ts'), "console.log('edited');");
  expect(run()).toMatchObject({
    stdout: expect.stringContaining('edited'),
    stderr: expect.stringContaining('rebuilding'),
  });
  fs.appendFileSync(join(clone, 'source', 'cli.ts'), '(');
  expect(run()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('cli.ts') });
});
