#!/usr/bin/env node
// What npm links as the command. Unlike dist/, it is there after `npm run clean`, and an old Node
// can parse it.
import { existsSync, readFileSync } from 'node:fs';
import module from 'node:module';

const fromRoot = (path) => new URL(`../${path}`, import.meta.url);
const rank = (version) => version.match(/\d+/g).reduce((sum, part, i) => sum + part / 1000 ** i, 0);

const { engines } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const oldest = engines.node.replace('>=', '');
if (rank(process.versions.node) < rank(oldest)) {
  console.error(`critter-tui needs Node.js ${oldest} or later, not ${process.versions.node}.`);
  process.exit(1);
}

// Only a clone has the source.
if (existsSync(fromRoot('source'))) {
  const { isBuildCurrent } = await import('../scripts/build-record.js');
  if (!isBuildCurrent()) await import('../scripts/refresh.js');
}
// From Node 22, this keeps the rest of the compiled code between runs too.
if (module.enableCompileCache) module.enableCompileCache();
await import('../dist/cli.js');
