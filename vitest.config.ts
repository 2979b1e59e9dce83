import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import app from './vite.config.ts';

export default defineConfig({
  cacheDir: '.cache/vitest',
  plugins: [svelte()],
  resolve: app.resolve,
  test: { include: ['tests/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
});
