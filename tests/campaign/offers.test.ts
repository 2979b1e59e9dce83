import { expect, test } from 'vitest';
import { figuresText } from '#shared/model/power-extent';
import { bookItem } from '../support/gear';
import { startService } from '../support/service';

const prepared = (...spells) => spells.map(([name, level]) => ({ name, level, prepared: 1 }));

async function caster(sheet) {
  const app = await startService();
  await app.request('createCampaign', { name: 'Tower', preset: 'by-the-book' });
  await app.run('party.add', { name: 'Ysolde', sheet: { hp: 20, casterLevel: 5, ...sheet } });
  const creature = app.named('Ysolde').id;
  return { app, creature, offers: (unlisted) => app.request('ownPowers', { creature, unlisted }) };
}

test('a spell’s DC is 10 + its level + the casting ability + Spell Focus, and follows the ability', async () => {
  const { app, creature, offers } = await caster({
    abilities: { int: 18, wis: 12 },
    feats: ['Spell Focus (evocation)'],
    powers: [{ key: 'howl', name: 'Howl', save: { kind: 'will' }, outcomes: [] }],
    spellcasting: [
      { className: 'Cleric', ability: 'wis', spells: prepared(['Hold person', 2]) },
      { className: 'Wizard', ability: 'int', spells: prepared(['Fireball', 3], ['Magic missile', 1]) },
    ],
  });
  const item = { name: 'Wand', kind: 'wand', charges: 5, spell: { name: 'Fireball', level: 3, casterLevel: 5 } };
  await app.run('gear.add', { creature, item });
  const dcs = async () => Object.fromEntries((await offers()).map(({ power, dc }) => [power.name, dc]));
  // The howl's DC is asked for as it is used, and a wand has the least score that can cast the spell.
  expect(await dcs()).toEqual({
    Howl: undefined,
    'Hold person': 13,
    Fireball: 18,
    'Magic missile': undefined,
    Wand: 14,
  });
  const reference = { from: 'book', name: 'Fox’s cunning' };
  await app.run('power.use', { creature: null, reference, casterLevel: 3, targets: [creature] }, 'app');
  expect((await dcs()).Fireball).toBe(20);
});

test('an offer is worked out for its caster, holds no mechanics, and is cast by what it refers to', async () => {
  const spells = prepared(['Summon monster III', 3]);
  const { app, creature, offers } = await caster({ spellcasting: [{ className: 'Wizard', ability: 'int', spells }] });
  const [{ power, casterLevel, source, takes }] = await offers();
  expect(figuresText(power, casterLevel)).toBe('Range 35 ft., 5 rounds, 1 round to cast');
  expect([takes, power.outcomes, source.power]).toEqual(['nobody', undefined, undefined]);
  await app.run('power.use', { creature, ...source, targets: [] }, 'app');
  const [{ key, options }] = app.campaign.waiting.asks;
  await app.request('answer', { answers: { [key]: options.find(({ label }) => label === 'Hell Hound').id } });
  expect(app.named('Hell Hound').side).toBe('party');
  expect((await offers())[0]).toMatchObject({ left: '0 of 1', spent: true });
});

test.each([
  ['Neutral good', ['Bless', 'Cure light wounds', 'Cure minor wounds']],
  ['Lawful evil', ['Bless', 'Inflict light wounds', 'Inflict minor wounds']],
])('a %s cleric with a 1st-level spell prepared is offered %j', async (alignment, names) => {
  const spellcasting = [{ className: 'Cleric', ability: 'wis', spells: prepared(['Bless', 1]) }];
  const { offers } = await caster({ alignment, spellcasting });
  expect((await offers(true)).map(({ power }) => power.name)).toEqual(names);
});

test('whatever can be thrown is offered from the gear', async () => {
  const { app, creature, offers } = await caster({});
  const thrown = ['Acid flask', 'Alchemist’s fire', 'Holy water', 'Tanglefoot bag', 'Thunderstone'];
  for (const name of thrown) await app.run('gear.add', { creature, item: bookItem(name) });
  await app.run('gear.add', { creature, item: { name: 'Pebble' } });
  expect((await offers()).map(({ power }) => power.name)).toEqual(thrown);
});

test('a name that is no spell is told apart, and everything that is free can be found again by its reference', async () => {
  const { app } = await caster({});
  const summaries = await app.request('spellSummaries', { names: ['Empowered fireball', 'Firebal'] });
  expect(summaries).toEqual([expect.stringContaining('1d6'), null]);
  const free = await app.request('freePowers', {});
  const names = free.map(({ source }) => source.reference.name);
  const found = await app.request('spellSummaries', { names });
  expect(names.filter((_, index) => found[index] === null)).toEqual([]);
});
