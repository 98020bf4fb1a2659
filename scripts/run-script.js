// Bundled into the program, to run what precompile.js made. Another version of Node ignores the
// cache, and compiles the script.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

export async function runScript(name) {
  const read = (file) => readFileSync(new URL(file, import.meta.url));
  const filename = `${name}.script.js`;
  const script = new Script(String(read(filename)), {
    filename,
    cachedData: read(`${name}.cache`),
  });
  const packages = {};
  await script.runInThisContext()(createRequire(import.meta.url), packages);
  return packages;
}
