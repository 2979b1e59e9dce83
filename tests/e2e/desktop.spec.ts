import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './fixtures';
import { campaignButton, createCampaign } from './pages/campaigns';
import { project } from './pages/players';

const tvBounds = { x: 1920, y: 0, width: 1280, height: 720 };
const tv = { id: 2, bounds: tvBounds, workArea: tvBounds };
const windowOf = async (app, file) => (await app.standIn.state()).windows.find(({ url }) => url.endsWith(file));
const hasExited = (app) => expect.poll(() => app.standIn.$closed, { timeout: 40_000 }).toBe(true);

test.describe('the desktop', { tag: '@stand-in' }, () => {
  test('leaves no process behind when it quits in the middle of writing', async ({ app, page }) => {
    await createCampaign(page, 'Barrow Moor');
    await page.evaluate(() => {
      const earn = { command: { type: 'purse.change', copper: 1 } };
      const { post, listen } = window.ruleZeroHost.port;
      const send = () => post({ t: 'q', i: 'earn', m: 'request', a: ['run', earn] });
      // Each answer sends another, so the queue is never empty.
      listen((message) => message.i === 'earn' && send());
      for (let count = 0; count < 10; count++) send();
    });
    await app.standIn.quit();
    await hasExited(app);
    await expect(campaignButton(await app.reopen(), 'Barrow Moor')).toBeVisible();
  });

  test('leaves the keyboard with the DM, and under Wayland opens an ordinary window', async ({ app, page }) => {
    await app.standIn.plugDisplay(tv);
    await createCampaign(page, 'Barrow Moor');
    await project(app);
    expect.soft(await windowOf(app, 'players.html')).toMatchObject({ fullscreen: true, focused: false });
    await page.getByRole('switch', { name: 'Players’ screen', checked: true }).click();
    await expect.poll(() => windowOf(app, 'players.html')).toBeUndefined();

    await app.standIn.useWayland();
    await project(app);
    expect(await windowOf(app, 'players.html')).toMatchObject({ fullscreen: false, visible: true });
    expect(await windowOf(app, 'index.html')).toMatchObject({ focused: true });
  });

  test('reloads a page that crashes three times, and then says so and quits', async ({ app }) => {
    const { id } = await windowOf(app, 'index.html');
    for (const loads of [2, 3, 4]) {
      await app.standIn.pageCrashed(id);
      await expect.poll(() => windowOf(app, 'index.html')).toMatchObject({ loads });
    }
    await app.standIn.pageCrashed(id);
    await hasExited(app);
    expect(app.problems.splice(0)).toEqual([expect.stringContaining('keeps crashing')]);
  });

  test('opens a file that the menu entry passes as a URL', async ({ app, page }) => {
    const path = join(app.folder, 'Barrow Moor #2.rulezero');
    writeFileSync(path, 'Not a campaign');
    await app.standIn.launchAgain(['rule-zero', pathToFileURL(path).href], app.folder);
    await expect(page.getByText('Barrow Moor #2.rulezero was not imported')).toBeVisible();
  });
});
