import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import defaultBrowser from 'default-browser';
import open, { apps } from 'open';

/** Unlike Safari, these keep a site's data however long it goes unused. */
const keepingBrowsers = ['Google Chrome', 'Microsoft Edge', 'Firefox', 'Brave Browser', 'Chromium'];

/**
 * The Mac app to open in place of the default browser, if any. Campaigns stay in the browser that they were made in,
 * so this is decided once, at a user's first start.
 */
export function preferredBrowser(defaultId: string | undefined, home = homedir(), applications = '/Applications') {
  const notes = join(home, '.rule-zero');
  const file = join(notes, 'browser');
  const isFirstStart = !existsSync(file) && !existsSync(join(notes, 'last-host'));
  if (isFirstStart && defaultId?.toLowerCase() === 'com.apple.safari') {
    const installed = keepingBrowsers
      .flatMap((name) => [applications, join(home, 'Applications')].map((folder) => join(folder, `${name}.app`)))
      .find((app) => existsSync(app));
    if (installed) writeFileSync(file, installed);
  }
  const app = existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
  return app && existsSync(app) ? app : undefined;
}

/** A snap, as Ubuntu's browsers are, cannot read the hidden folders of a home. Its menu entry is `SNAP_APP.desktop`. */
function snapFolder(defaultId = '') {
  const snap = /^([\w-]+?)(_[\w-]+)?\.desktop$/.exec(defaultId)?.[1];
  return snap && existsSync(`/snap/bin/${snap}`) ? join(homedir(), 'snap', snap, 'common') : undefined;
}

/** Other users can read a command line, so the browser is handed a private file that sends it on to the address. */
export function writeRedirect(keyedUrl: string, folder: string) {
  const file = join(folder, 'open-rule-zero.html');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const page = `<!doctype html>
<meta charset="utf-8">
<meta name="color-scheme" content="dark light">
<meta http-equiv="refresh" content="0; url=${keyedUrl}">
<title>Rule Zero</title>
<a href="${keyedUrl}">Open Rule Zero</a>
`;
  writeFileSync(file, page, { mode: 0o600 });
  return file;
}

export async function openTab(keyedUrl: string, dataFolder: string) {
  const browser = await defaultBrowser().catch(() => undefined);
  const preferred = preferredBrowser(browser?.id);
  if (preferred) console.log(`It opens in ${preferred}, since Safari erases a site’s data after a week unused.`);
  const file = writeRedirect(keyedUrl, snapFolder(browser?.id) ?? dataFolder);
  // The browser is named, because the system may open an HTML file in an editor, or in another browser.
  const app =
    process.platform === 'linux' && browser?.id
      ? { name: 'gtk-launch', arguments: [browser.id] }
      : { name: preferred ?? (process.platform === 'darwin' && browser ? browser.name : apps.browser) };
  await open(file, { app }).catch(() => open(file));
}
