import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const macApps = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const windowsPrograms = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The Chrome, Edge or Chromium that tests drive: `RULE_ZERO_BROWSER`, else an installed one, else Playwright's. */
export function findBrowser() {
  const { env } = process;
  const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((path) => path ?? []);
  const candidates = [
    ...commands.flatMap((command) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, command))),
    ...macApps.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsPrograms.flatMap((program) => windowsFolders.map((folder) => join(folder, program))),
    chromium.executablePath(),
  ];
  return env.RULE_ZERO_BROWSER ?? candidates.find((path) => existsSync(path));
}
