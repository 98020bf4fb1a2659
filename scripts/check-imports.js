// Holds the layering of docs/architecture.md: imports point down the list only.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('../source', import.meta.url));
const layers = ['cli.ts', 'commands', 'ui', 'terminal', 'lab', 'worlds', 'formats', 'engine'];
const importPattern = /(?:\bfrom |^import |\bimport\()'([^']+)'/gm;

const layerOf = (path) => relative(source, path).split(sep)[0];

function objection(file, specifier) {
  const layer = layerOf(file);
  if (!specifier.startsWith('.')) {
    if (layer === 'engine') return 'the engine uses no packages and no Node modules';
    const isUiPackage = /^(react|ink)\b/.test(specifier);
    const isHeadless = layers.indexOf(layer) > layers.indexOf('terminal');
    return isUiPackage && isHeadless ? `${layer} must run without a UI` : null;
  }
  const target = layerOf(join(dirname(file), specifier));
  if (target === layer || specifier.endsWith('package.json')) return null;
  if (layer === 'terminal') return 'the terminal layer knows nothing of the others';
  return layers.indexOf(target) < layers.indexOf(layer) ? `${target} is above ${layer}` : null;
}

for (const name of readdirSync(source, { recursive: true })) {
  if (!/\.tsx?$/.test(name)) continue;
  const file = join(source, name);
  for (const [, specifier] of readFileSync(file, 'utf8').matchAll(importPattern)) {
    const reason = objection(file, specifier);
    if (reason === null) continue;
    console.error(`source/${name} imports ${specifier}: ${reason}.`);
    process.exitCode = 1;
  }
}
