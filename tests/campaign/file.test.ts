import { beforeAll, expect, test } from 'vitest';
import { fileNameFor } from '#shared/campaign/write-file';
import { startService } from '../support/service';

let good;
beforeAll(async () => {
  const app = await startService();
  await app.request('createSample');
  await app.run('fight.start', {}, 'app');
  good = await app.exported();
});

function changed(change) {
  const file = structuredClone(good);
  change(file);
  return JSON.stringify(file);
}

test('a file imports as an editor leaves it, beside the campaign that it came from', async () => {
  const app = await startService();
  await app.request('importCampaign', { text: JSON.stringify(good) });
  await app.request('importCampaign', {
    text: `\uFEFF${JSON.stringify(good, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
  });
  expect(await app.exported()).toEqual({ ...good, state: { ...good.state, name: `${good.state.name} (2)` } });
  expect(app.view.campaigns).toHaveLength(2);
});

test.each([
  ['empty', () => ' \n', 'is empty'],
  ['prose', () => 'Dear diary', 'not a Rule Zero file'],
  ['other JSON', () => '{"name":"Goblin"}', 'not a Rule Zero file'],
  ['truncated', () => JSON.stringify(good).slice(0, 500).replace(/}*$/, ''), 'cut short'],
  ['newer', () => changed((file) => (file.version = 99)), 'newer release'],
  ['of another kind', () => changed((file) => (file.kind = 'bestiary')), 'not a campaign'],
  ['mistyped', () => changed((file) => (file.state.creatures.c1.wounds = 'many')), 'state › creatures › c1 › wounds'],
  ['missing a character', () => changed((file) => delete file.state.creatures.c1), 'the party names a character'],
  [
    'missing a comma',
    () => JSON.stringify(good, null, 2).replace('"campaign",', '"campaign"'),
    'damaged at line 5, column 3',
  ],
  [
    'given a new field',
    () => changed((file) => (file.state.creatures.c1.luck = 3)),
    'does not know (state › creatures › c1 › “luck”)',
  ],
  ['given a new part', () => changed((file) => (file.maps = [])), 'does not know (“maps”)'],
  ['given a new log field', () => changed((file) => (file.log[0].mood = 1)), '(log › number 1 › “mood”)'],
  [
    'given a creature called __proto__',
    () => JSON.stringify(good).replace('"creatures":{', '"creatures":{"__proto__":{},'),
    '__proto__',
  ],
  [
    'holding a note twice',
    () => changed((file) => file.documents.push(file.documents.find(({ kind }) => kind === 'note'))),
    'the note “first-night” twice',
  ],
  [
    'nested without end',
    () => JSON.stringify(good).replace('"log":[', `"log":[${'['.repeat(1e5)}${']'.repeat(1e5)},`),
    'nested more than 64 deep (log',
  ],
  ['in UTF-16', () => Buffer.from(JSON.stringify(good), 'utf16le').toString(), 'UTF-16'],
  [
    'in Latin-1',
    () =>
      Buffer.from(
        changed((file) => (file.state.name = 'Faërie')),
        'latin1',
      ).toString(),
    'not UTF-8 text (line 1',
  ],
])('a file that is %s is refused with the cause, and changes nothing', async (_, text, cause) => {
  const app = await startService();
  await expect(app.request('importCampaign', { text: text() })).rejects.toThrow(cause);
  expect((await app.restart()).view.campaigns).toEqual([]);
});

test('a rule that this release does not know is kept, switched off and reported', async () => {
  const app = await startService();
  const choice = { on: true, settings: { dice: 3 }, scope: ['monster'] };
  await app.request('importCampaign', { text: changed((file) => (file.state.rules['from-the-future'] = choice)) });
  expect(app.view.notice).toContain('does not know the house rule “from-the-future”');
  await app.run('rules.set', { rules: {}, only: true });
  expect((await (await app.restart()).exported()).state.rules['from-the-future']).toEqual({ ...choice, on: false });
  await app.request('dismissNotice');
  expect(app.view.notice).toBeNull();

  const text = JSON.stringify({
    format: 'rulezero',
    version: 1,
    kind: 'rules',
    name: 'Theirs',
    rules: { later: choice },
  });
  const { rules, notice } = await app.request('readRules', { text });
  await app.run('rules.set', { rules });
  expect([notice, app.campaign.rules.later]).toEqual([expect.stringContaining('“later”'), { ...choice, on: false }]);
});

test('the DM’s monsters travel with a campaign, and never overwrite or repeat those in the library', async () => {
  const withHag = async (hp) => {
    const app = await startService();
    await app.request('createSample');
    await app.run('monster.save', { monsters: [{ id: 'hag', name: 'Hag', sheet: { hp } }] });
    return app;
  };
  const text = JSON.stringify(await (await withHag(40)).exported());
  const app = await withHag(55);
  await app.request('importCampaign', { text });
  await app.request('importCampaign', { text });
  await app.request('importCampaign', { text: JSON.stringify(await app.exported()) });
  expect((await app.request('monsters')).map(({ id, sheet }) => [id, JSON.parse(sheet).hp])).toEqual([
    ['hag', 55],
    ['hag-2', 40],
  ]);
});

test('a replacement character in the DM’s own text is no sign of a wrong encoding', async () => {
  const app = await startService();
  const id = await app.request('createCampaign', { name: 'Pasted \uFFFD', preset: 'by-the-book' });
  await app.request('importCampaign', await app.request('exportCampaign', { id }));
  expect(app.campaign.name).toBe('Pasted \uFFFD (2)');
});

test('a campaign’s name cannot steer its file', () => {
  expect(fileNameFor('../../etc: <b>Bob</b>')).toBe('etc b Bob b.rulezero');
  expect(fileNameFor('Con')).toBe('Con campaign.rulezero');
  expect(fileNameFor('???')).toBe('Campaign.rulezero');
});
