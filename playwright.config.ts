import { defineConfig } from '@playwright/test';

/** Every spec runs in the browser host. Those tagged `@hosts` run on the desktop too, and `@stand-in` only there. */
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/support/global-setup.ts',
  // A test spends about half of its time waiting for frames.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { actionTimeout: 15_000 },
  projects: [
    { name: 'browser', grepInvert: /@stand-in/ },
    { name: 'desktop', grep: /@hosts|@stand-in/ },
    { name: 'electron', grep: /@hosts/ },
  ],
});
