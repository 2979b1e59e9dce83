import { readdirSync, readFileSync, rmSync, writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron } from '../../build/project';
import { soak } from '../soak/kills';
import { whenReady } from '../support/app';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { campaignButton, createCampaign, exportCampaign, fromCampaignMenu } from './pages/campaigns';
import { project } from './pages/players';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const backups = (page) => page.getByRole('list', { name: 'Backups' }).getByRole('listitem');
const offer = (page) => page.getByRole('region', { name: 'Restore from a backup' });
const clock = (page) => page.getByRole('button', { name: /^Clock:/ });
const sample = 'The Barrow of Hollow Fen';

async function passThreeDays(page) {
  for (const key of ['Shift+T', '3', 'd', 'Enter']) await page.keyboard.press(key);
}

async function playSample(page) {
  await button(page, 'Open the sample campaign').click();
  await expect(campaignButton(page, sample)).toBeVisible();
}

test('kills at random moments lose nothing that was acknowledged', { tag: '@hosts' }, async ({}, info) => {
  info.skip(info.project.name === 'electron' && !findElectron(), 'Electron’s binary is absent.');
  expect(await soak(info.project.name, 3)).toBeGreaterThan(0);
});

test('the browser backs up on leaving, offers that when the database is lost, and uses a chosen folder', async ({
  app,
  page,
}) => {
  await playSample(page);
  await page.reload();
  await fromCampaignMenu(page, 'Backups');
  await expect(page.getByRole('dialog')).toContainText('Never exported');
  await button(page, 'Back up now').click();
  await expect(backups(page).first()).toContainText('when you asked');

  await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('Dropbox', { create: true });
    window.showDirectoryPicker = async () => folder;
  });
  await button(page, 'Choose a folder').click();
  await expect(page.getByRole('dialog')).toContainText(/Kept in .*Backups, and in Dropbox/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await exportCampaign(app);
  await button(page, 'It is there').click();
  await fromCampaignMenu(page, 'All campaigns');
  await expect(page.getByRole('dialog')).toContainText('Last exported');

  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('rule-zero').onsuccess = done)));
  const again = await app.reopen();
  await expect(offer(again)).toContainText(sample);
  await button(offer(again), 'Restore').click();
  await expect(campaignButton(again, sample)).toBeVisible();
});

test('a dropped file opens, and each fault of the browser is reported for as long as it lasts', async ({
  app,
  page,
}) => {
  await createCampaign(page, 'Barrow Moor');
  async function drop(text) {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], 'attachment.txt'));
      return transfer;
    }, text);
    await page.dispatchEvent('body', 'drop', { dataTransfer });
  }
  await drop(readFileSync(await exportCampaign(app), 'utf8').replace('Barrow Moor', 'Dropped'));
  await expect(campaignButton(page, 'Dropped')).toBeVisible();
  await drop(
    JSON.stringify({ format: 'rulezero', version: 1, kind: 'rules', name: 'Theirs', rules: { later: { on: true } } }),
  );
  await expect(page.getByRole('dialog')).toContainText('does not know the house rule “later”');

  await page.keyboard.press('Escape');
  await page.evaluate(() => {
    const { open } = window;
    window.open = () => ((window.open = open), null);
  });
  await page.getByRole('switch', { name: 'Players’ screen' }).click();
  await button(page, 'Open it here').click();
  await expect(page.getByRole('alert')).toContainText('blocked the players’ screen');
  const players = await project(app);
  await expect(page.getByRole('alert')).toBeHidden();

  // This page stands for another version's worker, which is next in line to be the writer.
  await players.evaluate(() => void navigator.locks.request('rule-zero-writer', () => new Promise(() => {})));
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { targetInfos } = await devtools.send('Target.getTargets');
  await devtools.send('Target.closeTarget', {
    targetId: targetInfos.find(({ type }) => type === 'shared_worker').targetId,
  });
  await expect(page.getByRole('alert')).toContainText('The browser stopped Rule Zero');
  await button(page, 'Reload').click();
  await expect(page.getByRole('alert')).toContainText('Another version of Rule Zero is open');
  await players.close();
  await expect(page.getByRole('alert')).toBeHidden();
  await passThreeDaysOnceShown(page);
});

async function passThreeDaysOnceShown(page) {
  await expect(clock(page)).toContainText('Day 1,');
  await whenReady(page);
  await passThreeDays(page);
  await expect(clock(page)).toContainText('Day 4,');
}

test.describe('the desktop', { tag: '@stand-in' }, () => {
  test('exports on a full disk, backs up on quitting, and offers that when the database is gone', async ({
    app,
    page,
  }) => {
    await createCampaign(page, 'Barrow Moor');
    const storage = await app.storagePage();
    await storage.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.freeSpace = () => (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await passThreeDays(page);
    await expect(page.getByText('The disk is full')).toBeVisible();
    await page.keyboard.press('Escape');
    const file = await app.savedFile(() => button(page, 'Export now').click());
    expect(readFileSync(file, 'utf8')).toContain('Barrow Moor');
    await storage.evaluate(() => void window.freeSpace());
    await passThreeDaysOnceShown(page);
    await expect(button(page, 'Export now')).toBeHidden();

    const profile = join(app.folder, 'profile');
    await app.standIn.quit();
    await expect.poll(() => page.isClosed()).toBe(true);
    // The window closes first, and the backup follows.
    await expect(() =>
      expect(readdirSync(join(profile, 'Backups'))).toEqual([expect.stringMatching(/^Barrow Moor .*\.rulezero$/)]),
    ).toPass({ timeout: 10_000 });
    await app.kill();
    rmSync(join(profile, 'chromium'), { recursive: true });
    const again = await app.reopen();
    await button(offer(again), 'Restore').click();
    await expect(clock(again)).toContainText('Day 4,');
  });

  test('opens a double-clicked file, notes an export, and backs up to a chosen folder', async ({ app, page }) => {
    await createCampaign(page, 'Barrow Moor');
    const text = readFileSync(await exportCampaign(app), 'utf8');
    const saveAs = (name) => writeFileSync(join(app.folder, `${name}.rulezero`), text.replace('Barrow Moor', name));
    saveAs('From Windows');
    await app.standIn.launchAgain(['rule-zero', '--flag', 'From Windows.rulezero'], app.folder);
    await expect(campaignButton(page, 'From Windows')).toBeVisible();
    saveAs('From a Mac');
    await app.standIn.openFile(join(app.folder, 'From a Mac.rulezero'));
    await expect(campaignButton(page, 'From a Mac')).toBeVisible();
    await app.standIn.openFile(join(app.folder, 'gone.rulezero'));
    await expect(page.getByRole('alert')).toContainText('The file was not opened');

    await fromCampaignMenu(page, 'All campaigns');
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Last exported/, /Never/, /Never/]);
    await page.keyboard.press('Escape');
    await fromCampaignMenu(page, 'Backups');
    const chosen = join(app.folder, 'stick');
    mkdirSync(chosen);
    await app.chooseFile(chosen, () => button(page, 'Choose a folder').click());
    await expect(backups(page)).toHaveText([/From a Mac/, /From Windows.*before an import/, /Barrow Moor/]);
    expect(readdirSync(chosen)).toHaveLength(1);
  });
});
