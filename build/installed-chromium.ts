import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const macApps = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const windowsPrograms = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The browser that `RULE_ZERO_BROWSER` names, or else an installed Chrome, Edge or Chromium. */
export function installedChromium() {
  const { env } = process;
  const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((path) => path ?? []);
  const candidates = [
    ...commands.flatMap((command) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, command))),
    ...macApps.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsPrograms.flatMap((program) => windowsFolders.map((folder) => join(folder, program))),
  ];
  return env.RULE_ZERO_BROWSER ?? candidates.find((path) => existsSync(path));
}
