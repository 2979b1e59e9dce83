import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dexie } from 'dexie';
import { mapValues } from 'es-toolkit';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { describe, expect, test } from 'vitest';
import { DexieStore } from '#renderer/storage/dexie-store';
import { bodyOf, readFile } from '#shared/campaign/file';
import { FORMAT_VERSION } from '#shared/campaign/format';
import { check } from '../../build/inspect/check';
import { releasedFixtures } from '../fixtures/released';
import { startService } from '../support/service';

test('the fixtures of a released format are as it wrote them', () => {
  for (const [version, files] of Object.entries(releasedFixtures)) {
    for (const [name, digest] of Object.entries(files)) {
      const bytes = readFileSync(join(import.meta.dirname, `../fixtures/version-${version}`, name));
      expect(createHash('sha256').update(bytes).digest('hex'), name).toBe(digest);
    }
  }
});

describe.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))('format %i', (version) => {
  const fixture = (name) => readFileSync(join(import.meta.dirname, `../fixtures/version-${version}`, name), 'utf8');

  async function expectWhole(app) {
    expect(app.view).toMatchObject({ fault: null, notice: null });
    const expected = bodyOf(readFile(fixture('campaign.rulezero')));
    // A built sheet is derived afresh. Its totals must stay, but not the way that they are itemised.
    for (const creature of Object.values(expected.state.creatures))
      if (creature.build && version < FORMAT_VERSION) {
        const { attacks, features, parts, ...totals } = creature.sheet;
        creature.sheet = { ...totals, attacks: attacks.map(({ name, bonus, damage }) => ({ name, bonus, damage })) };
      }
    expect(await app.exported()).toMatchObject(expected);
    expect(app.campaign).toMatchObject({ name: 'Faërie’s <Barrow> & 龍', fight: { name: 'The far bank' } });
    expect(app.named('Ailing').figures.ac).toBe(21);
    expect(await app.request('monsters')).toMatchObject([{ name: 'Fen hag' }]);
  }

  test('its campaign file opens whole, and plays on', async () => {
    const app = await startService();
    await app.request('importCampaign', { text: fixture('campaign.rulezero') });
    await expectWhole(app);
    await app.run('fight.resume', { fight: app.campaign.paused.at(-1).id }, 'app');
    expect(app.campaign.fight.name).toBe('The ford');
  });

  test('its database opens whole, with its history unless it was migrated', async () => {
    const inMemory = { indexedDB: new IDBFactory(), IDBKeyRange };
    const tables = JSON.parse(fixture('database.json'));
    const database = new Dexie('rule-zero', inMemory);
    database.version(1).stores(mapValues(tables, ({ key }) => key));
    for (const [name, { rows }] of Object.entries(tables)) await database.table(name).bulkPut(rows);
    database.close();

    const app = await startService(new DexieStore(inMemory));
    await expectWhole(app);
    if (version < FORMAT_VERSION) return;
    expect(app.campaign.waiting.asks).toMatchObject([{ dice: '2d6' }]);
    while (app.campaign.undo) await app.request('undo');
    expect(app.campaign).toMatchObject({ name: 'The Barrow of Hollow Fen', fight: { started: false } });
  });

  test('`inspect check` reads each kind of file', () => {
    expect(check(fixture('campaign.rulezero'))).toMatchObject({
      kind: 'campaign',
      party: expect.arrayContaining(['Built']),
    });
    expect(check(fixture('rules.rulezero'))).toMatchObject({ kind: 'rules', rules: expect.arrayContaining(['Luck']) });
    expect(check(fixture('bestiary.rulezero'))).toMatchObject({ kind: 'bestiary', monsters: ['Fen hag'] });
  });
});
