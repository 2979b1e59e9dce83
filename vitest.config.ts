import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import app from './vite.config.ts';

/** Tests that replace a module, and so cannot share theirs. */
const mocking = ['tests/campaign/migration.test.ts', 'tests/electron/second-instance.test.ts'];

export default defineConfig({
  cacheDir: '.cache/vitest',
  plugins: [svelte()],
  resolve: app.resolve,
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // Loading the rules once, rather than for each file, takes minutes off a run.
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: mocking, isolate: false } },
      { extends: true, test: { name: 'isolated', include: mocking } },
    ],
  },
});
