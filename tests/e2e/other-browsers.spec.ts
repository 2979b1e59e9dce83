import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { writeRedirect } from '../../build/open-tab';
import { pagesFolder, root } from '../../build/project';
import { servePages } from '../../build/server';
import { firefox } from '../support/engines/firefox';
import { webkit } from '../support/engines/webkit';

const patiently = { timeout: 30_000, intervals: [50, 100, 250] };
const sample = 'The Barrow of Hollow Fen';
const campaignMenu = '//button[starts-with(normalize-space(), "Campaign:")]';
const active = '//*[@aria-label="Order"]//*[@aria-current]//*[contains(@class, "name")]';

/** A DM's doings, each of which waits for what it needs. */
function dmAt(browser) {
  const click = (xpath) => expect(() => browser.click(xpath)).toPass(patiently);
  const read = (xpath) => browser.evaluate((path) => document.evaluate(path, document, null, 2).stringValue, xpath);
  const shown = (xpath = '//body') => expect.poll(() => read(xpath).catch(() => ''), patiently);
  const press = (name) => click(`//button[starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`);
  return {
    click,
    read,
    shown,
    press,
    async fromMenu(item) {
      await click(campaignMenu);
      await click(`//*[@role="menuitem"][starts-with(normalize-space(), "${item}")]`);
    },
    /** The system's file dialogs are out of a driver's reach, so the page's input and link are kept for the test. */
    async open(url) {
      await browser.goto(url);
      await shown('//*[contains(@class, "app")]/@aria-busy').toBe('false');
      await browser.evaluate(() => {
        window.errors = [];
        addEventListener('error', ({ message }) => window.errors.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
        HTMLInputElement.prototype.click = function () {
          document.querySelector('#asked')?.removeAttribute('id');
          this.id = 'asked';
          if (!this.isConnected) document.body.append(this);
        };
        const { createObjectURL } = URL;
        const blobs = {};
        URL.createObjectURL = (blob) => {
          const address = createObjectURL(blob);
          blobs[address] = blob;
          return address;
        };
        HTMLAnchorElement.prototype.click = function () {
          window.downloaded = blobs[this.href];
        };
      });
    },
    async pick(path) {
      await shown('//input[@id="asked"]/@type').toBe('file');
      await browser.pickFile('//input[@id="asked"]', path);
    },
    async expectNoFault() {
      expect(await browser.evaluate(() => window.errors)).toEqual([]);
      expect(await read('//*[@role="alert"]')).toBe('');
    },
  };
}

for (const [name, engine] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays, projects, backs up, restarts, exports and imports`, async ({}, info) => {
    test.skip(!engine.installed, `${name} is not installed.`);
    const folder = mkdtempSync(join(tmpdir(), 'rule-zero-'));
    const profile = join(folder, 'browser');
    mkdirSync(profile);
    const { server, keyedUrl } = await servePages(pagesFolder, folder, 0);
    const start = pathToFileURL(writeRedirect(keyedUrl, folder)).href;
    let browser;
    try {
      browser = await engine.launch(profile);
      let dm = dmAt(browser);
      await dm.open(start);
      await dm.press('Open the sample campaign');
      await dm.press('Start the fight');
      await dm.press('Roll for me');
      await dm.shown(active).not.toBe('');
      const first = await dm.read(active);
      await browser.type('n');
      await dm.shown(active).not.toBe(first);
      const second = await dm.read(active);

      // Neither browser says how many displays there are, so nothing is asked.
      await dm.click('//label[normalize-space()="Players’ screen"]');
      await browser.useWindow(1);
      await dm.shown('//*[@aria-label="Now"]').toContain(second);
      await browser.useWindow(0);
      await dm.press('Preview');
      await dm.press('A picture');
      await dm.pick(join(root, 'docs/table.png'));
      await dm.shown('//dialog//img/@src').not.toBe('');
      await dm.press('Close');
      await browser.useWindow(1);
      const pictureWidth = () =>
        browser.evaluate(() => Math.max(...[...document.images].map((each) => each.naturalWidth)));
      await expect.poll(pictureWidth, patiently).toBeGreaterThan(1000);
      await browser.useWindow(0);

      await dm.fromMenu('Backups');
      // The button moves when the list arrives.
      await dm.shown('//*[@aria-label="Backups"]').toContain(sample);
      await dm.press('Back up now');
      await dm.shown('//*[@aria-label="Backups"]/li').toContain('when you asked');
      expect(readdirSync(join(folder, 'Backups'))).toContainEqual(expect.stringContaining(sample));
      await dm.expectNoFault();

      const quitting = browser.quit();
      browser = undefined;
      await quitting;
      browser = await engine.launch(profile);
      dm = dmAt(browser);
      await dm.open(start);
      if (!engine.keepsSiteData) await dm.press('Restore');
      await dm.shown(active).toBe(second);

      await dm.fromMenu('Export');
      await dm.shown().toContain('The browser is downloading');
      const file = join(folder, 'exported.rulezero');
      writeFileSync(file, (await browser.evaluate(() => window.downloaded.text())).replaceAll(sample, 'Carried over'));
      await dm.fromMenu('Import');
      await dm.pick(file);
      await dm.shown(campaignMenu).toContain('Carried over');
      await dm.shown(active).toBe(second);
      await dm.expectNoFault();

      await dm.open(new URL('/', keyedUrl).href);
      await dm.shown(active).toBe(second);
      await dm.click(campaignMenu);
      await dm.expectNoFault();
    } catch (error) {
      // Only now, since WebKit's driver sometimes never answers this.
      const picture = await browser?.screenshot().catch(() => undefined);
      if (picture) writeFileSync(info.outputPath('failed.png'), picture);
      throw error;
    } finally {
      await browser?.quit();
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  });
}
