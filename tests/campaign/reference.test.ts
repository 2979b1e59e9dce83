import { expect, test } from 'vitest';
import { CHAPTER, MARSH_FIRE } from '../support/pasted-books';
import { startService } from '../support/service';

async function start(...rules) {
  const app = await startService();
  await app.request('createCampaign', { name: 'Fens', preset: 'by-the-book' });
  if (rules.length > 0)
    await app.run('rules.set', { rules: Object.fromEntries(rules.map((id) => [id, { on: true }])) });
  return app;
}

async function paste(app, text) {
  const { entries } = await app.request('readEntries', { texts: [text] });
  await app.run('entry.save', { entries: entries.map(({ filed }) => filed) });
}

const ownNames = async (app) => (await app.request('ownEntries')).entries.map(({ name }) => name).sort();
const offers = async (app, kind, name) => (await app.request('content'))[kind].some((entry) => entry.name === name);
const ALL = ['Boots of the Heron', 'Marsh Fire', 'Reed Step'];

async function entryNamed(app, kind, name) {
  const listed = [...(await app.request('ownEntries')).entries, ...(await app.request('builtInEntries', { kind }))];
  return app.request('entry', { kind, id: listed.find((entry) => entry.kind === kind && entry.name === name).id });
}

test('a pasted spell is prepared and cast, with its DC, save and damage', async () => {
  const app = await start();
  await paste(app, MARSH_FIRE);
  const spellcasting = [
    {
      className: 'Druid',
      ability: 'wis',
      casterLevel: 6,
      slots: [0, 0, 0, 1],
      spells: [{ name: 'Marsh Fire', level: 3, prepared: 1 }],
    },
  ];
  await app.run('fight.add', { name: 'Druid', sheet: { hp: 30, abilities: { wis: 16 }, spellcasting } });
  await app.run('fight.add', { name: 'Bandit', sheet: { hp: 50 } });
  const [druid, bandit] = [app.named('Druid').id, app.named('Bandit').id];
  const [offer] = await app.request('ownPowers', { creature: druid });
  expect([offer.dc, offer.casterLevel]).toEqual([16, 6]);

  await app.run('power.use', { creature: druid, targets: [bandit], ...offer.source }, 'typed');
  await app.answer(16);
  await app.answer(21);
  // Three dice at 6th level show 21, and the save halves it.
  expect(app.named('Bandit').hp).toBe(50 - 10);
  expect((await app.request('ownPowers', { creature: druid }))[0].spent).toBe(true);
});

test('books are shared by campaigns, outlast a restart, and are undone in one step', async () => {
  let app = await start();
  const fens = app.campaign.id;
  await app.request('createCampaign', { name: 'Hills', preset: 'by-the-book' });
  const before = (await app.exported()).state;
  await paste(app, CHAPTER);
  await app.request('undo');
  expect([await ownNames(app), (await app.exported()).state]).toEqual([[], before]);
  await app.request('redo');
  await app.request('openCampaign', { id: fens });
  app = await app.restart();
  expect(await ownNames(app)).toEqual(ALL);
  expect([await offers(app, 'feats', 'Reed Step'), await offers(app, 'items', 'Boots of the Heron')]).toEqual([
    true,
    true,
  ]);

  await app.run('entry.delete', { ids: ['feats-reed-step'], name: 'Reed Step' });
  expect(await offers(app, 'feats', 'Reed Step')).toBe(false);
  await app.request('undo');
  expect(await offers(app, 'feats', 'Reed Step')).toBe(true);
});

test('undoing the campaign’s own content keeps what another campaign has pasted since', async () => {
  const app = await start();
  const fens = app.campaign.id;
  await app.run('content.put', { content: { feats: [{ name: 'Bog Born', summary: 'At home in mud.' }] } });
  expect((await entryNamed(app, 'feats', 'Bog Born')).description).toBe('At home in mud.');
  await app.request('createCampaign', { name: 'Hills', preset: 'by-the-book' });
  await paste(app, CHAPTER);
  await app.request('openCampaign', { id: fens });
  await app.request('undo');
  expect([await offers(app, 'feats', 'Bog Born'), await offers(app, 'feats', 'Reed Step')]).toEqual([false, true]);
});

test('books travel in an export', async () => {
  const app = await start();
  await paste(app, CHAPTER);
  const other = await startService();
  await other.request('importCampaign', { text: JSON.stringify(await app.exported()) });
  expect(await ownNames(other)).toEqual(ALL);
  expect((await entryNamed(other, 'spells', 'Marsh Fire')).description).toContain('A pinch of peat.');
});

test('text for a built-in spell is attached to it, and its rules stay', async () => {
  const app = await start();
  await paste(app, MARSH_FIRE.replace('MARSH FIRE', 'Hold Person, Mass'));
  const { attached, brief } = await entryNamed(app, 'spells', 'Mass hold person');
  expect([attached[0].text, brief]).toEqual([
    expect.stringContaining('Pale flames'),
    expect.stringContaining('Enchantment'),
  ]);
  expect([await ownNames(app), (await app.exported()).state.content]).toEqual([[], undefined]);
});

test.each([
  ['deaths-door', 'conditions', 'Dying', 'Dazed'],
  ['massive-gritty', 'actions', 'Massive damage', 'Cover'],
  ['mighty-charge', 'actions', 'Charge', 'Trip'],
  ['revised-haste', 'spells', 'Haste', 'Slow'],
  ['opposed-tumble', 'skills', 'Tumble', 'Jump'],
  ['observation', 'feats', 'Alertness', 'Dodge'],
])('%s is shown on the %s entry %s, and not on %s', async (rule, kind, changed, unchanged) => {
  const app = await start(rule);
  const count = async (name) => (await entryNamed(app, kind, name)).houseRules.length;
  expect([await count(changed), await count(unchanged)]).toEqual([1, 0]);
  await app.request('undo');
  expect(await count(changed)).toBe(0);
});
