import { expect } from '@playwright/test';
import { viewport } from '../chromium';
import { onPath, type Engine } from './engine';

const executablePath = onPath('firefox-esr');

/** Debian's Firefox. Playwright needs a build of its own, and Debian has no geckodriver for Selenium. */
export const firefox: Engine = {
  installed: executablePath !== undefined,
  keepsSiteData: true,
  async launch(userDataDir) {
    const { launch } = await import('puppeteer-core');
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      userDataDir,
      defaultViewport: viewport,
      // A released Firefox heeds the preference that turns off its remote settings only with this.
      env: { ...process.env, HOME: userDataDir, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
      timeout: 60_000,
      protocolTimeout: 30_000,
    });
    let [page] = await browser.pages();
    const windows = new Set([page]);
    const find = async (xpath) => (await page.$(`xpath/.${xpath}`)) ?? Promise.reject(new Error(`No ${xpath}`));
    return {
      goto: (url) => page.goto(url),
      async useWindow(index) {
        await expect(async () => {
          for (const each of await browser.pages()) windows.add(each);
          expect(windows.size).toBeGreaterThan(index);
        }).toPass({ timeout: 30_000 });
        page = [...windows][index];
        await page.bringToFront();
      },
      click: async (xpath) => (await find(xpath)).click(),
      type: (keys) => page.keyboard.type(keys),
      pickFile: async (xpath, path) => (await find(xpath)).uploadFile(path),
      evaluate: (script, argument) => page.evaluate(script, argument),
      screenshot: async () => Buffer.from(await page.screenshot()),
      quit: () => browser.close(),
    };
  },
};
