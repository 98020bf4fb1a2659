// Compiling other people's packages would be a quarter of the wait for the first frame, and Node 20
// can cache only the compiled code of scripts. So they are bundled apart, as scripts with caches.
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { bundleOptions, root } from './bundle-options.js';
import { cacheName } from './run-script.js';

/** The packages in each script: those of every command, and those that only draw. */
export const SCRIPTS = {
  basics: ['commander', 'csv-stringify/sync', '@exodus/bytes/encoding-lite.js', 'string-width'],
  ink: ['ink', 'react', 'react/jsx-runtime', 'chalk'],
};

/** The files of one script, which is a function that takes `require` and fills in `packages`. */
export async function precompile(name) {
  const lines = SCRIPTS[name].map(
    (path, index) => `import * as all${index} from '${path}'; packages['${path}'] = all${index};`,
  );
  const { outputFiles, metafile } = await build({
    ...bundleOptions,
    stdin: { contents: lines.join('\n'), resolveDir: root },
    splitting: false,
    keepNames: false,
    minify: true,
    legalComments: 'none',
    // Yoga reads this, though its WebAssembly is inline.
    define: { ...bundleOptions.define, 'import.meta.url': '""' },
    // Ink awaits Yoga.
    banner: { js: "(async (require, packages) => {'use strict';" },
    footer: { js: '})' },
    plugins: [...bundleOptions.plugins, requireNodesModules],
    metafile: true,
    write: false,
  });
  const { text } = outputFiles[0];
  const filename = `${name}.script.js`;
  return { files: { [filename]: text, [cacheName(name)]: compileWhole(text, filename) }, metafile };
}

function compileWhole(text, filename) {
  setFlagsFromString('--no-lazy');
  const script = new Script(text, { filename });
  // A cache is accepted only under the flags that it was saved with.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** A script cannot import, so each of Node's modules is reached through a file that requires it. */
const requireNodesModules = {
  name: 'require-nodes-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'required' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `const all = require('${path}'); export default all;
        ${exportsOf(process.getBuiltinModule(path))}`,
    }));
  },
};

/** Makes the program's imports of those packages come from the scripts. */
export const usePrecompiled = {
  name: 'use-precompiled',
  setup(bundler) {
    const scriptOf = (path) => Object.keys(SCRIPTS).find((name) => SCRIPTS[name].includes(path));
    const filter = new RegExp(`^(script:.*|${Object.values(SCRIPTS).flat().join('|')})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'precompiled' }));
    bundler.onLoad({ filter: /^script:/, namespace: 'precompiled' }, ({ path }) => ({
      contents: `import { runScript } from './run-script.js';
        export default await runScript('${path.replace('script:', '')}');`,
      resolveDir: join(root, 'scripts'),
    }));
    bundler.onLoad({ filter, namespace: 'precompiled' }, async ({ path }) => ({
      contents: `import packages from 'script:${scriptOf(path)}';
        const all = packages['${path}']; export default all.default;
        ${exportsOf(await import(path))}`,
    }));
  },
};

/** Code that exports each member of `all`. Marked pure, those that nothing imports are dropped. */
function exportsOf(members) {
  return Object.keys(members)
    .filter((name) => /^(?!default$)\w+$/.test(name))
    .map((name) => `export const ${name} = /* @__PURE__ */ Reflect.get(all, '${name}');`)
    .join('\n');
}
