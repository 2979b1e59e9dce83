import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { whenReady } from '../support/app';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { campaignButton, createCampaign, fromCampaignMenu } from './pages/campaigns';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const offer = (page) => page.getByRole('region', { name: 'Restore from a backup' });
const warning = (page) => page.getByRole('alert').filter({ hasText: 'Backups are not reaching the disk' });

/** The first line of each backup, which has the campaign's name and date. */
function onDisk({ profile }) {
  const folder = join(profile, 'Backups');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.rulezero')) : [];
  return names.map((name) => readFileSync(join(folder, name), 'utf8').split('\n')[0]).join('\n');
}

/** A headless page is never hidden. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

async function passDays(page, days, from = 1) {
  await whenReady(page);
  for (const key of ['Shift+T', `${days}`, 'd', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: /^Clock:/ })).toContainText(`Day ${days + from},`);
}

async function addCampaign(page, name) {
  await fromCampaignMenu(page, 'New campaign');
  await createCampaign(page, name);
}

test('with site data wiped, the next start offers the newest backup of every campaign', async ({ app, page }) => {
  expect(new URL(page.url()).hash).toBe('');
  await createCampaign(page, 'Barrow Moor');
  await passDays(page, 3);
  await addCampaign(page, 'Salt Road');
  await passDays(page, 5);
  await setHidden(page, true);
  await expect.poll(() => onDisk(app)).toMatch(/Salt Road.*Day 6/);

  await app.kill();
  rmSync(join(app.profile, 'chromium'), { recursive: true, maxRetries: 5 });
  const again = await app.reopen();
  await expect(offer(again).getByRole('listitem')).toHaveText([/Salt Road.*Day 6/s, /Barrow Moor.*Day 4/s]);
  await button(again, 'Restore them all').click();
  await expect(campaignButton(again, 'Salt Road')).toBeVisible();
  await fromCampaignMenu(again, 'All campaigns');
  await expect(again.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
});

test('what a crash cut off is backed up on opening, and a tab outlives a restart of the launcher', async ({ app }) => {
  await createCampaign(app.page, 'Barrow Moor');
  await passDays(app.page, 3);
  await app.reopen();
  await expect.poll(() => onDisk(app)).toContain('Day 4');

  const page = await app.reopen();
  await passDays(page, 1, 4);
  app.stopLauncher();
  await passDays(page, 2, 5);
  await setHidden(page, true);
  await expect(warning(page)).toContainText('has stopped in its terminal');
  await app.startLauncher();
  await setHidden(page, false);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect.poll(() => onDisk(app)).toContain('Day 7');
});

test('a bookmark without the key says so, and catches up once it is given the key', async ({ app, page }) => {
  // A bookmark, in a browser that has never been handed the key.
  const keyedUrl = await app.startLauncher();
  const bookmark = page.url();
  const devtools = await page.context().newCDPSession(page);
  await page.goto('about:blank');
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'shared_worker');
  await devtools.send('Target.closeTarget', { targetId });
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(bookmark).origin, storageTypes: 'all' });
  await page.goto(bookmark);
  await expect(warning(page)).toContainText('use the tab that it opens');
  await createCampaign(page, 'Barrow Moor');
  await addCampaign(page, 'Salt Road');
  await expectAccessible(page);
  expect(onDisk(app)).toBe('');

  await page.goto(keyedUrl);
  await expect(warning(page)).toBeHidden();
  await expect.poll(() => onDisk(app)).toMatch(/Barrow Moor.*Salt Road/s);

  // Those that went to the browser's own storage are still listed.
  rmSync(join(app.profile, 'Backups'), { recursive: true });
  await fromCampaignMenu(page, 'Backups');
  await expect(page.getByRole('list', { name: 'Backups' })).toContainText('Barrow Moor');
});

test('a browser that cannot place menus is told the least versions at the start', async ({ page }) => {
  await expect(page.getByRole('alert')).toBeHidden();
  await page.addInitScript(() => (CSS.supports = (property) => property !== 'position-area'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Chrome or Edge 129, Firefox 147, Safari 26');
  await button(page, 'Go on in this browser').click();
  await createCampaign(page, 'Barrow Moor');
});
