import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // No test measures time. This only has to outlast a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: { include: ['source/**'] },
  },
});
