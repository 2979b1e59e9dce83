// `npm test`.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser';
import { ensureBuilt, findElectron, runTool } from './project';

const playwright = '@playwright/test/cli.js';

function installDebianChromium() {
  console.log('No Chrome, Edge or Chromium was found, so the chromium package is being installed.');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get update -qq && apt-get install -y -qq chromium', { shell: true, stdio: 'inherit', env });
}

function installPlaywrightChromium() {
  console.log('No Chrome, Edge or Chromium was found, so Playwright’s Chromium is being installed.');
  runTool(playwright, ['install', '--no-shell', 'chromium']);
}

// Root, as in a container, can have the system's package, which brings the libraries that a browser needs.
if (!findBrowser() && process.platform === 'linux' && process.getuid?.() === 0) installDebianChromium();
if (!findBrowser()) installPlaywrightChromium();
if (!findBrowser()) {
  console.error('No browser could be installed. Install Chrome, Edge or Chromium, or name one in RULE_ZERO_BROWSER.');
  process.exit(1);
}
console.log(`End-to-end tests use ${findBrowser()}.`);
if (!findElectron()) console.log('Electron’s binary is absent, so the tests on real Electron are skipped.');

ensureBuilt();
const passed = [runTool('vitest/vitest.mjs', ['run']), runTool(playwright, ['test'])];
process.exit(passed.every(Boolean) ? 0 : 1);
