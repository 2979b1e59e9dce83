import { chromium } from '@playwright/test';
import { findBrowser } from '../../build/find-browser';

export const viewport = { width: 1440, height: 900 };

/**
 * Chromium's own toolbar is made of web pages, which cost each launch more CPU than the app does. This list takes the
 * place of Playwright's, so it ends with those of Playwright's that matter here.
 */
const unwanted = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Chromium on a profile on disk, since a fresh context's IndexedDB never leaves memory. */
export async function launchChromium(profile: string) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    viewport,
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${unwanted.join()}`],
  });
  const browser = context.browser()!;
  const devtools = await browser.newBrowserCDPSession();

  async function kill() {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const gone = context.waitForEvent('close');
    // The browser process holds the database, so it goes first and has no chance to tidy up.
    const browserFirst = processInfo.toSorted((a, b) => Number(b.type === 'browser') - Number(a.type === 'browser'));
    for (const { id } of browserFirst) killProcess(id);
    await gone;
    await browser.close();
  }

  return { context, browser, devtools, kill };
}

export function killProcess(pid: number) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
