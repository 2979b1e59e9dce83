import { expect, test } from 'vitest';
import { listedSpell } from '#shared/content/spells';
import { startService } from '../support/service';

const spell = (name, level) => listedSpell({ name, level });

test('a spell’s DC is 10 + its level + the casting ability + Spell Focus, and follows the ability', async () => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Tower', preset: 'by-the-book' });
  const spellcasting = [
    { className: 'Cleric', ability: 'wis', spells: [] },
    { className: 'Wizard', ability: 'int', spells: [] },
  ];
  const sheet = {
    hp: 20,
    casterLevel: 5,
    abilities: { int: 18, wis: 12 },
    feats: ['Spell Focus (evocation)'],
    spellcasting,
  };
  await app.run('party.add', { name: 'Ysolde', sheet });
  const creature = app.named('Ysolde').id;
  const powers = [
    { power: spell('Fireball', 3), className: 'Wizard' },
    { power: spell('Hold person', 2), className: 'Cleric' },
    { power: spell('Magic missile', 1), className: 'Wizard' },
    // A wand has the least score that can cast the spell.
    { power: { ...spell('Fireball', 3), origin: 'item', casterLevel: 5 } },
    // Its DC is asked for as it is used.
    { power: { key: 'howl', name: 'Howl', save: { kind: 'will' }, outcomes: [] } },
  ];
  const dcs = async () => (await app.request('powerFigures', { creature, powers })).map(({ dc }) => dc);
  expect(await dcs()).toEqual([18, 13, null, 14, null]);
  await app.run(
    'power.use',
    { creature: null, power: { ...spell('Fox’s cunning', 2), casterLevel: 3 }, targets: [creature] },
    'app',
  );
  expect((await dcs())[0]).toBe(20);
});
