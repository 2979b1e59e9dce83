import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { DexieStore } from '#renderer/storage/dexie-store';
import { readCampaign } from '#shared/campaign/campaign-file';
import { startService } from '../support/service';

const full = () => new DOMException('', 'QuotaExceededError');
const earn = (app) => app.run('purse.change', { copper: 1 });

async function playing(indexedDB = new IDBFactory()) {
  const app = await startService(new DexieStore({ indexedDB, IDBKeyRange }));
  await app.request('createSample');
  await earn(app);
  return app;
}

test('on a full disk nothing changes, the campaign can be exported, and the banner goes with the fault', async () => {
  const app = await playing();
  const before = await app.exported();
  const write = vi.spyOn(app.store, 'write').mockRejectedValue(full());
  await expect(earn(app)).rejects.toThrow('The disk is full');
  expect(await app.exported()).toEqual(before);
  expect(app.view.fault).toContain('could not be saved');
  expect((await app.restart()).campaign.purse).toBe(before.state.purse);

  write.mockRestore();
  await earn(app);
  expect(app.view).toMatchObject({ fault: null, campaign: { purse: before.state.purse + 1 } });
});

test('a database that is cleared in mid-play acknowledges nothing more, and play is exported from memory', async () => {
  const indexedDB = new IDBFactory();
  const app = await playing(indexedDB);
  const { id, purse } = app.campaign;
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  await new Promise((done) => (indexedDB.deleteDatabase('rule-zero').onsuccess = done));
  await expect(earn(app)).rejects.toThrow('no longer in the database');
  const { name, text, partial } = await app.request('exportCampaign', { id });
  expect([name, partial]).toEqual([expect.stringContaining('(rescued)'), expect.stringContaining('no notes')]);
  await app.request('importCampaign', { text });
  await earn(app);
  expect((await app.restart()).campaign.purse).toBe(purse + 1);
});

test('a database that will not open is reported, and tried again', async () => {
  const indexedDB = new IDBFactory();
  const { campaign } = await playing(indexedDB);
  const failing = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Internal error opening backing store', 'UnknownError');
  });
  const app = await startService(new DexieStore({ indexedDB, IDBKeyRange }));
  expect(app.view.fault).toMatch(/^The database could not be read \(.*backing store/);
  failing.mockRestore();
  await app.request('tryAgain');
  expect(app.view).toMatchObject({ fault: null, campaign: { id: campaign.id } });
});

test('a database that never opens is left as it is, and a backup is restored into a new one', async () => {
  const indexedDB = new IDBFactory();
  const before = await playing(indexedDB);
  await before.service.backUp('quit');
  const open = indexedDB.open.bind(indexedDB);
  vi.spyOn(indexedDB, 'open').mockImplementation((name, version) => {
    if (name === 'rule-zero') throw new DOMException('Internal error', 'UnknownError');
    return open(name, version);
  });
  const start = () => startService(new DexieStore({ indexedDB, IDBKeyRange }), { folders: before.folders });
  const app = await start();
  await app.request('restoreBackup', (await app.request('rescues'))[0]);
  expect(app.view).toMatchObject({ fault: null, notice: expect.stringContaining('this is a new one') });
  expect(await (await start()).exported()).toEqual(await before.exported());
  expect((await indexedDB.databases()).map(({ name }) => name)).toEqual(['rule-zero', 'rule-zero 2']);
});

test.each([
  [
    'a patch that does not fit',
    (record) => ({ journal: [{ ...record, patches: [{ op: 'add', path: ['no', 'where'] }] }] }),
    'damaged',
  ],
  [
    'a state that cannot be shown',
    (record) => ({
      journal: [{ ...record, patches: [{ op: 'remove', path: ['state', 'creatures', 'c1', 'sheet'] }] }],
    }),
    'damaged',
  ],
  [
    'a gap in its journal',
    (record) => ({ journal: [{ ...record, seq: record.seq + 1, patches: [] }] }),
    'history is missing',
  ],
  ['a newer format', (record) => ({ checkpoints: [{ ...record, version: 99 }] }), 'newer release'],
])('a campaign with %s neither hides nor blocks the others, and its backup is offered', async (_, damage, cause) => {
  const before = await playing();
  const sound = before.campaign.id;
  await before.request('createSample');
  await before.run('campaign.rename', { name: 'Broken' });
  await before.service.backUp('quit');
  const { id } = before.campaign;
  await before.store.write(damage({ campaign: id, seq: 2 }));

  const app = await before.restart();
  expect(app.view.fault).toMatch(new RegExp(`^“Broken” could not be opened.*${cause}`));
  expect(app.view.campaigns).toHaveLength(2);
  const rescues = await app.request('rescues');
  expect(rescues).toMatchObject([{ campaign: id }]);

  await app.request('openCampaign', { id: sound });
  await expect(app.request('openCampaign', { id })).rejects.toThrow(cause);
  expect(app.view).toMatchObject({ fault: null, campaign: { id: sound } });
  await app.request('restoreBackup', rescues[0]);
  expect(app.campaign.name).toBe('Broken (restored)');
  await app.request('deleteCampaign', { id });
  await app.request('purgeCampaign', { id });
  expect(app.view.campaigns).toHaveLength(2);
});

async function longFile() {
  const file = await (await playing()).exported();
  return { ...file, log: Array.from({ length: 4500 }, (_, seq) => ({ ...file.log[0], seq: seq + 1 })) };
}

test('a long campaign imports and exports whole, and shows its progress', async () => {
  const file = await longFile();
  const app = await startService();
  const labels = new Set();
  app.service.dms.join({ show() {}, patch: () => app.view.progress && labels.add(app.view.progress.label) });
  app.service.greet();
  await app.request('importCampaign', { text: JSON.stringify(file) });
  expect(await app.exported()).toEqual(file);
  expect([...labels]).toEqual(['Checking the file', 'Saving the campaign', 'Exporting']);
  expect(app.view.progress).toBeNull();
});

test('an import that stops half way leaves no campaign, and the next start clears its records', async () => {
  const text = JSON.stringify(await longFile());
  const app = await startService();
  const write = app.store.write.bind(app.store);
  const failing = vi.spyOn(app.store, 'write').mockRejectedValue(full()).mockImplementationOnce(write);
  await expect(app.request('importCampaign', { text })).rejects.toThrow('The disk is full');
  const [{ id }] = await app.store.campaigns();
  expect([app.view.campaigns, (await app.restart()).view.campaigns]).toEqual([[], []]);
  failing.mockRestore();
  await app.restart();
  expect([await app.store.campaigns(), await app.store.log(id, Infinity, 1)]).toEqual([[], []]);
});

test('exporting notes no date until the page says that the file is saved', async () => {
  const app = await playing();
  const { id } = app.campaign;
  expect(readCampaign((await app.request('exportCampaign', { id })).text).state.party).toHaveLength(4);
  expect(app.view.campaigns[0].exportedAt).toBeNull();
  await app.request('markExported', { id });
  expect((await app.restart()).view.campaigns[0].exportedAt).toBe(1_700_000_000_000);
});
