import { pathToFileURL } from 'node:url';
import { defineConfig } from 'vitest/config';

/** As in the build, importing a WebAssembly file gives its URL. */
const wasmUrls = {
  name: 'wasm-urls',
  enforce: 'pre',
  load: (id) =>
    id.endsWith('.wasm') ? `export default ${JSON.stringify(pathToFileURL(id))}` : null,
};

export default defineConfig({
  plugins: [wasmUrls],
  test: {
    server: { deps: { inline: [/\.wasm$/] } },
    include: ['test/**/*.test.{ts,tsx}'],
    // Loading Ink and the compilers afresh for each file would cost more than most files' tests.
    isolate: false,
    restoreMocks: true,
    setupFiles: ['test/support/setup.ts'],
    // No test measures time. This only has to outlast a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: { include: ['source/**'] },
  },
});
