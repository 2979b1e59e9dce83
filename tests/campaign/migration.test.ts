import { beforeEach, expect, test, vi } from 'vitest';

const next = {
  state: (state) => ({ ...state, purse: state.purse * 10 }),
  rules: (rules) => ({ ...rules, sturdy: { on: true } }),
  logEntry: (entry) => ({ ...entry, label: `${entry.label}!` }),
  document: (document) =>
    document.kind === 'monster'
      ? { ...document, value: { ...document.value, name: `${document.value.name}!` } }
      : document,
};

/** The same service, as a release with these migrations. */
async function release(migrations, { store, folders } = {}) {
  vi.resetModules();
  vi.doMock('#shared/campaign/format', () => ({ FORMAT_VERSION: migrations.length + 1 }));
  vi.doMock('#shared/campaign/migrations', () => ({ migrations }));
  return (await import('../support/service')).startService(store, { folders });
}

const nextRelease = (from, migration = next) => release([[migration]], from);

let old, file, other;
beforeEach(async () => {
  old = await release([]);
  other = await old.request('createCampaign', { name: 'Other', preset: 'by-the-book' });
  await old.request('createSample');
  await old.run('monster.save', { monsters: [{ id: 'hag', name: 'Hag', sheet: { hp: 40 } }] });
  await old.run('purse.change', { copper: 7 });
  file = await old.exported();
});

async function expectMigrated(app) {
  const { version, state, log, documents } = await app.exported();
  expect([version, state.purse, state.rules.sturdy.on]).toEqual([2, file.state.purse * 10, true]);
  expect(log.map(({ label }) => label)).toEqual(file.log.map(({ label }) => `${label}!`));
  const titled = documents.filter(({ kind }) => kind === 'note' || kind === 'monster');
  expect(titled.map(({ value }) => value.name ?? value.title)).toEqual(['First night: the barrow', 'Hag!']);
}

test('an older database is backed up, then migrated once with its journal, and undo starts afresh', async () => {
  const app = await nextRelease(old);
  await expectMigrated(app);
  expect(app.campaign.undo).toBeNull();
  const backup = (await app.request('backups')).backups.find(({ occasion }) => occasion === 'migration');
  expect(JSON.parse(await app.request('backupText', backup))).toMatchObject(file);

  const { id } = app.campaign;
  await app.request('openCampaign', { id: other });
  await app.request('openCampaign', { id });
  await expectMigrated(await app.restart());
  expect((await old.restart()).view.fault).toContain('newer release');
});

test('an older file is migrated as it is imported, and the older release refuses the result', async () => {
  const app = await nextRelease({});
  await app.request('importCampaign', { text: JSON.stringify(file) });
  await expectMigrated(app);
  const { readBestiary } = await import('#shared/campaign/bestiary-file');
  const monsters = [{ id: 'hag', name: 'Hag', sheet: { hp: 40 } }];
  const bestiary = JSON.stringify({ format: 'rulezero', version: 1, kind: 'bestiary', monsters });
  expect(readBestiary(bestiary)).toMatchObject([{ id: 'hag', name: 'Hag!' }]);
  const text = JSON.stringify(await app.exported());
  await expect(old.request('importCampaign', { text })).rejects.toThrow('newer release of Rule Zero (format 2)');
});

test('a migration that goes wrong, or cannot be backed up first, changes nothing', async () => {
  const app = await nextRelease(old, { state: (state) => ({ ...state, purse: 'lots' }) });
  expect(app.view.fault).toContain('state › purse');
  vi.spyOn(old.folders[0], 'write').mockRejectedValue(new Error('ENOSPC'));
  await app.request('tryAgain');
  expect(app.view.fault).toContain('It needs a backup');
  expect(await (await old.restart()).exported()).toEqual(file);
});
