// Bundled into the program, to run what precompile.js made.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

/**
 * A cache is only for the very Node that made it. V8 checks just its own version, and on Windows
 * it accepts a cache from Linux and then runs it wrongly.
 */
export function cacheName(name) {
  const { version, platform, arch, execPath } = process;
  return `${name}.${version}-${platform}-${arch}-${statSync(execPath).size}.cache`;
}

export async function runScript(name) {
  const filename = `${name}.script.js`;
  const source = readFileSync(new URL(filename, import.meta.url), 'utf8');
  const cache = new URL(cacheName(name), import.meta.url);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const run = new Script(source, { filename, cachedData }).runInThisContext();
  const packages = {};
  await run(createRequire(import.meta.url), packages);
  return packages;
}
