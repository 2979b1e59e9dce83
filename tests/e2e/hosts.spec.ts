import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { campaignButton, createCampaign } from './pages/campaigns';
import { project } from './pages/players';

const playersSwitch = (page) => page.getByRole('switch', { name: 'Players’ screen' });

/** Chromium's own crash command, which never answers. */
async function crash(page) {
  const devtools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => {});
  await crashed;
}

test.describe('every host', { tag: '@hosts' }, () => {
  test('keeps a campaign over a kill, and carries it to an empty profile in a file', async ({ app, newApp }) => {
    await createCampaign(app.page, 'Barrow Moor');
    await app.kill();
    const page = await app.reopen();
    await campaignButton(page, 'Barrow Moor').click();
    const file = await app.savedFile(() => page.getByRole('menuitem', { name: 'Export this campaign' }).click());
    expect(file).toMatch(/\.rulezero$/);
    expect(readFileSync(file, 'utf8')).toContain('Barrow Moor');

    const other = await newApp();
    await other.chooseFile(file, () => other.page.getByRole('button', { name: 'Import a campaign' }).click());
    await expect(campaignButton(other.page, 'Barrow Moor')).toBeVisible();
  });

  test('keeps the players’ screen through a reload of the DM’s page, and closes it', async ({ app, page }) => {
    await createCampaign(page, 'Barrow Moor');
    const players = await project(app);
    await page.reload();
    await expect(playersSwitch(page)).toBeChecked();
    await playersSwitch(page).click();
    await expect.poll(() => players.isClosed()).toBe(true);
    await expect(playersSwitch(page)).not.toBeChecked();
  });

  test('makes no network request, and its policy lets a page make none', async ({ app, page }) => {
    await page.getByRole('button', { name: 'Open the sample campaign' }).click();
    await project(app);
    for (const screen of await page.getByRole('navigation', { name: 'Screens' }).getByRole('listitem').all()) {
      await screen.getByRole('button').click();
    }
    expect(app.problems).toEqual([]);

    const directive = await page.evaluate(() => {
      const violation = new Promise((resolve) => addEventListener('securitypolicyviolation', resolve));
      fetch(location.href).catch(() => {});
      return violation.then((event) => event.effectiveDirective);
    });
    expect(directive).toBe('connect-src');
    await expect.poll(() => app.problems.join()).toContain('Content Security Policy');
    await app.kill();
    app.problems.length = 0;
  });
});

const create = (name) => ({
  t: 'q',
  i: 'create',
  m: 'request',
  a: ['createCampaign', { name, preset: 'by-the-book' }],
});

test('the worker takes no command from the players’ page', async ({ app, page }) => {
  await createCampaign(page, 'Barrow Moor');
  await page.context().addInitScript(() => {
    window.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        window.servicePort ??= this.port1;
      }
    };
  });
  const players = await project(app);
  await players.evaluate((message) => window.servicePort.postMessage(message), create('From the players'));

  // The same message from the DM's page works, and is queued behind the first.
  await page.reload();
  await expect(campaignButton(page, 'Barrow Moor')).toBeVisible();
  await page.evaluate((message) => window.servicePort.postMessage(message), create('From the DM'));
  await expectOnlyTheDmWasHeard(page);
});

async function expectOnlyTheDmWasHeard(page) {
  await campaignButton(page, 'From the DM').click();
  await page.getByRole('menuitem', { name: 'All campaigns' }).click();
  await expect(page.getByRole('list', { name: 'Your campaigns' }).getByRole('listitem')).toHaveCount(2);
}

test('a second tab shares the first one’s service', async ({ page }) => {
  const second = await page.context().newPage();
  await second.goto(page.url());
  await createCampaign(page, 'Barrow Moor');
  await expect(campaignButton(second, 'Barrow Moor')).toBeVisible();
});

test.describe('the desktop', { tag: '@stand-in' }, () => {
  const tvBounds = { x: 1920, y: 0, width: 1280, height: 720 };
  const tv = { id: 2, bounds: tvBounds, workArea: tvBounds };
  const playersWindow = async (app) => (await app.standIn.state()).windows.find(({ url }) => url.includes('players'));

  test('gives the players’ window no way to send and no database, and ignores it', async ({ app, page }) => {
    await createCampaign(page, 'Barrow Moor');
    const players = await project(app);
    const reach = await players.evaluate(async () => ({
      bridges: Object.getOwnPropertyNames(window).filter((name) => name.startsWith('ruleZero')),
      methods: Object.keys(window.ruleZeroPlayers),
      databases: await indexedDB.databases(),
    }));
    expect(reach).toEqual({ bridges: ['ruleZeroPlayers'], methods: ['listen'], databases: [] });

    // The stand-in's own binding goes past the preload, straight to main's check of the sender.
    const toMain = (from, ...args) => from.evaluate((all) => window.standInToMain(...all), args);
    await expect(toMain(players, 'invoke', 'project', [false])).rejects.toThrow('Only the DM’s window');
    await expect(toMain(page, 'invoke', 'project', ['no'])).rejects.toThrow('must be on or off');
    await toMain(players, 'send', 'message', [create('From the players')]);
    await toMain(page, 'send', 'message', [create('From the DM')]);
    await expectOnlyTheDmWasHeard(page);

    const { windows } = await app.standIn.state();
    const sandboxed = { preferences: { sandbox: true, contextIsolation: true, nodeIntegration: false } };
    expect(windows).toMatchObject([sandboxed, sandboxed, sandboxed]);
  });

  test('saves through a new storage window when the old one dies', async ({ app, page }) => {
    await expect(page.getByLabel('Campaign name')).toBeVisible();
    await crash(await app.storagePage());
    await createCampaign(page, 'Barrow Moor');
    await expect(campaignButton(await app.reopen(), 'Barrow Moor')).toBeVisible();
  });

  test('fills the second display, keeps it awake, and returns to it when it is plugged back in', async ({
    app,
    page,
  }) => {
    await app.standIn.plugDisplay(tv);
    await createCampaign(page, 'Barrow Moor');
    await project(app);
    expect(await playersWindow(app)).toMatchObject({ bounds: tvBounds, fullscreen: true, visible: true });
    expect((await app.standIn.state()).keptAwake).toBe(true);

    await app.standIn.unplugDisplay(tv.id);
    await expect(playersSwitch(page)).not.toBeChecked();
    expect(await playersWindow(app)).toBeUndefined();
    expect((await app.standIn.state()).keptAwake).toBe(false);

    await app.standIn.plugDisplay(tv);
    await expect(playersSwitch(page)).toBeChecked();
    expect(await playersWindow(app)).toMatchObject({ bounds: tvBounds, fullscreen: true });
  });
});
