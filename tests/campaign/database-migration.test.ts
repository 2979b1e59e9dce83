import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dexie } from 'dexie';
import { mapValues } from 'es-toolkit';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { DexieStore } from '#renderer/storage/dexie-store';
import { startService } from '../support/service';

/** The service on format 1's database, after `change` has had its tables. */
async function startOnFormat1(change) {
  const tables = JSON.parse(readFileSync(join(import.meta.dirname, '../fixtures/version-1/database.json'), 'utf8'));
  change(mapValues(tables, ({ rows }) => rows));
  const inMemory = { indexedDB: new IDBFactory(), IDBKeyRange };
  const database = new Dexie('rule-zero', inMemory);
  database.version(1).stores(mapValues(tables, ({ key }) => key));
  for (const [name, { rows }] of Object.entries(tables)) await database.table(name).bulkPut(rows);
  database.close();
  return startService(new DexieStore(inMemory));
}

test('a house rule and an encounter that were left as drafts can still be saved', async () => {
  const trigger = { kind: 'trigger', event: 'turn', steps: [{ kind: 'stabilize' }] };
  const rules = { 'own-grit': { on: true, own: { title: 'Grit', parts: [trigger] } } };
  const groups = [{ name: 'Cutpurse', portrait: 'map', sheet: { hp: 9, features: ['evasion'] } }];
  const app = await startOnFormat1(({ campaigns: [{ id: campaign }], drafts }) =>
    drafts.push(
      { campaign, key: 'house rules', fields: rules },
      { campaign, key: 'encounter ford', fields: { notes: 'At dusk', groups } },
    ),
  );
  const drafts = await app.request('drafts');
  await app.run('rules.set', { rules: drafts['house rules'] });
  expect(app.campaign.rules['own-grit'].own.parts).toMatchObject([{ point: 'turn-started' }]);
  await app.run('encounter.save', { id: 'ford', name: 'The ford', ...drafts['encounter ford'] });
  expect(await app.request('encounter', { id: 'ford' })).toMatchObject({
    notes: 'At dusk',
    groups: [{ portrait: app.campaign.curtain.picture, sheet: { features: [{ id: 'evasion' }] } }],
  });
});

test('a new campaign has the library’s monsters, though no old campaign was opened first', async () => {
  const app = await startOnFormat1(({ campaigns, documents }) => {
    campaigns[0].deletedAt = 1;
    documents.find(({ kind }) => kind === 'monster').value.sheet = JSON.stringify({ hp: 9, features: ['evasion'] });
  });
  await app.request('createCampaign', { name: 'Afresh', preset: 'by-the-book' });
  const [{ name, sheet }] = await app.request('monsters');
  await app.run('fight.add', { name, sheet: JSON.parse(sheet) }, 'app');
  expect(app.named('Fen hag').sheet.features).toMatchObject([{ id: 'evasion' }]);
  expect((await app.exported()).documents).toMatchObject([{ kind: 'monster', id: 'hag' }]);
});

test('a campaign that is still in format 1 is exported with the library’s monsters, and that file opens', async () => {
  const app = await startOnFormat1(({ campaigns }) => (campaigns[0].deletedAt = 1));
  const [{ id }] = app.view.campaigns;
  await app.request('createCampaign', { name: 'Afresh', preset: 'by-the-book' });
  const { text } = await app.request('exportCampaign', { id });
  expect(JSON.parse(text).documents).toContainEqual(expect.objectContaining({ kind: 'monster', id: 'hag' }));
  await app.request('importCampaign', { text });
  expect(app.campaign.fight.name).toBe('The far bank');
  expect(app.named('Ailing').figures.ac).toBe(21);
});
