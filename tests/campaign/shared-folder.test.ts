import { expect, test, vi } from 'vitest';
import { memoryFolder } from '../support/backup-folder';
import { newStore, startService } from '../support/service';

/** Hosts with databases of their own, on one clock and one backup folder. */
function computer(folders = [memoryFolder()]) {
  let time = 1_700_000_000_000;
  return (options) => startService(newStore(), { folders, now: () => (time += 1000), ...options });
}

const create = (app, name) => app.request('createCampaign', { name, preset: 'by-the-book' });

async function earn(app, copper) {
  await app.run('purse.change', { copper });
  await app.service.backUp('timer');
}

/** The browser has a campaign with 1 cp, which the desktop has restored. */
async function twoHosts() {
  const newHost = computer();
  const browser = await newHost();
  await create(browser, 'Salt Road');
  await earn(browser, 1);
  const desktop = await newHost();
  await desktop.request('restoreBackup', (await desktop.request('rescues'))[0]);
  async function pursesOffered() {
    const empty = await newHost();
    const purses = [];
    for (const backup of await empty.request('rescues')) {
      await empty.request('restoreBackup', backup);
      purses.push(empty.campaign.purse);
    }
    return purses;
  }
  return { browser, desktop, pursesOffered };
}

test('one host’s long play thins away none of the other’s, and a loss offers both', async () => {
  const { browser, desktop, pursesOffered } = await twoHosts();
  await earn(browser, 1000);
  for (let step = 0; step < 10; step++) await earn(desktop, 10);
  expect(await pursesOffered()).toEqual([101, 1001]);
});

test('a host is backed up though the other has made as many steps, and not again while it is idle', async () => {
  const { browser, desktop, pursesOffered } = await twoHosts();
  await earn(desktop, 10);
  await browser.run('purse.change', { copper: 100 });
  await earn(browser, 100);
  expect(await pursesOffered()).toEqual([201, 11]);
  await earn(browser, 100);
  const before = browser.folders[0].files.size;
  await (await desktop.restart()).service.backUp('timer');
  expect(browser.folders[0].files.size).toBe(before);
});

test('a campaign that only moved to the other host is offered once', async () => {
  const { desktop, pursesOffered } = await twoHosts();
  await earn(desktop, 10);
  expect(await pursesOffered()).toEqual([11]);
});

test('deleting a campaign on one host does not hide the other’s', async () => {
  const { desktop, pursesOffered } = await twoHosts();
  await earn(desktop, 10);
  await desktop.request('deleteCampaign', { id: desktop.campaign.id });
  expect(await pursesOffered()).toEqual([1]);
});

test('a folder that the host may forget is not the only one with the newest backup', async () => {
  const [chosen, usual, spare] = [{ ...memoryFolder('Dropbox'), mirror: true }, memoryFolder(), memoryFolder('spare')];
  const app = await computer([chosen, usual, spare])();
  await create(app, 'Salt Road');
  await earn(app, 1);
  expect([chosen, usual, spare].map(({ files }) => files.size)).toEqual([1, 1, 0]);
  expect((await app.request('backups')).backups).toHaveLength(1);
  vi.spyOn(usual, 'write').mockRejectedValueOnce(new Error('it is gone'));
  await earn(app, 1);
  expect(app.view.fault).toBe('Backups cannot be written to Backups (it is gone), so they are going to spare.');
});

test('campaigns that were left before the folder was in reach are backed up, once, unless they are deleted', async () => {
  const folders = [memoryFolder('the browser')];
  const app = await computer(folders)();
  await app.request('deleteCampaign', { id: await create(app, 'Deleted') });
  for (const name of ['Barrow Moor', 'Salt Road']) await create(app, name);
  await app.service.idle();
  folders.unshift(memoryFolder('the disk'));
  await app.service.backUpAll();
  await app.service.backUpAll();
  expect([...folders[0].files.keys()].sort()).toEqual(
    ['Barrow Moor', 'Salt Road'].map((name) => expect.stringContaining(name)),
  );
});

test('where the database can be evicted, a new campaign is backed up at once', async () => {
  const app = await computer()({ evictable: true });
  await create(app, 'Salt Road');
  await app.service.idle();
  expect((await app.request('backups')).backups).toMatchObject([{ name: 'Salt Road' }]);
});
