import { expect, test } from 'vitest';
import { effectsOn } from '../../../support/casting';
import { castListed, choose, member } from '../../../support/gear';
import { built, levels } from '../../../support/builds';
import { d20, d6, d8, scene } from '../../../support/scene';

const book = (name) => ({ reference: { from: 'book', name } });
const wizard = (level = 7, more = {}) =>
  scene({ mage: member('Wizard', level, { int: 16 }), foe: { role: 'monster' }, ...more });

test('a potion takes one drinker, and a spell for one asks which of four gets it', () => {
  const table = scene({ a: { casterLevel: 3 }, b: {}, c: {}, d: {} });
  const targets = ['a', 'b', 'c', 'd'];
  const item = { name: 'Potion of haste', kind: 'potion', spell: { name: 'Haste', level: 3, casterLevel: 5 } };
  table.run('gear.add', { creature: 'a', item });
  table.run('gear.use', { creature: 'a', id: table.get('a').gear[0].id, targets });
  table.reply('#2');
  table.run('power.use', { creature: 'a', ...book('Shield of faith'), targets });
  expect(targets.map((key) => effectsOn(table, key))).toEqual([['Haste'], [], ['Shield of faith'], []]);
});

test('Intelligence 8 draws an objection to a 1st-level spell', () => {
  const spellcasting = [
    { className: 'Wizard', ability: 'int', casterLevel: 1, spells: [{ name: 'Shield', level: 1, prepared: 1 }] },
  ];
  const table = scene({ mage: { abilities: { int: 8 }, spellcasting } });
  castListed(table, 'mage', 'Wizard', ['Shield', 1]);
  expect(table.asked).toEqual(['Shield takes Intelligence 11, and mage has 8.']);
});

test('preparing an empowered spell without the feat draws an objection, once', () => {
  const table = wizard();
  for (let saved = 0; saved < 2; saved++)
    choose(table, 'mage', 'Wizard', { prepared: [['Empowered magic missile', 3]] });
  expect(table.asked).toEqual(['mage lacks the feat Empower Spell, which empowered magic missile needs.']);
});

test('a second rage in one fight draws an objection', () => {
  const table = scene({ barbarian: { classes: [{ name: 'Barbarian', level: 17 }] }, foe: { role: 'monster' } });
  table.start({ barbarian: 20, foe: 10 });
  const { key } = table.get('barbarian').grantedPowers.find(({ name }) => /rage/i.test(name));
  const rage = () => table.run('power.use', { creature: 'barbarian', reference: { from: 'sheet', key }, targets: [] });
  rage();
  table.run('effect.end', {
    creature: 'barbarian',
    effect: table.get('barbarian').effects.find(({ name }) => name === 'Raging').id,
  });
  expect(table.asked).toEqual([]);
  rage();
  expect(table.asked).toEqual([expect.stringContaining('in this fight, and the book allows it once')]);
});

test('fireball in a 4th-level slot is still a 3rd-level spell, at DC 10 + 3 + 3', () => {
  const table = wizard();
  choose(table, 'mage', 'Wizard', { prepared: [['Fireball', 4]] });
  table.dice(d20(16), Array(7).fill(d6(2)));
  castListed(table, 'mage', 'Wizard', ['Fireball', 4], 'foe');
  expect([table.damageTo('foe'), table.get('mage').spent['slot:Wizard:4']]).toEqual([7, 1]);
});

test.each([
  [
    'a spent one stays spent',
    [
      ['Slow', 3],
      ['Fireball', 3],
    ],
    1,
  ],
  [
    'an empty slot is ready',
    [
      ['Haste', 3],
      ['Slow', 3],
    ],
    undefined,
  ],
])('a spell put in place of %s', (_, prepared, spent) => {
  const table = wizard(5);
  choose(table, 'mage', 'Wizard', {
    prepared: spent
      ? [
          ['Haste', 3],
          ['Fireball', 3],
        ]
      : [['Haste', 3]],
  });
  castListed(table, 'mage', 'Wizard', ['Haste', 3], 'mage');
  choose(table, 'mage', 'Wizard', { prepared });
  expect(table.get('mage').spent['spell:Wizard:3:Slow']).toBe(spent);
  expect(table.get('mage').spent['spell:Wizard:3:Fireball']).toBeUndefined();
});

test.each([
  ['that only the domain gives', 'Burning hands'],
  ['that is on the cleric’s list too', 'Magic weapon'],
])('a cleric gives up another spell for a cure, and not a domain spell %s', (_, domainSpell) => {
  const [first] = levels('Cleric', 1);
  const cleric = { ...built([{ ...first, domains: ['Fire', 'War'] }], { scores: { wis: 10 + 1 } }), allow: true };
  const table = scene({ cleric });
  choose(table, 'cleric', 'Cleric', {
    prepared: [
      [domainSpell, 1],
      ['Bless', 1],
    ],
  });
  const listing = { className: 'Cleric', name: 'Cure light wounds', level: 1, swapped: true };
  const cure = () => (table.dice(d8(1)), table.run('power.use', { creature: 'cleric', listing, targets: ['cleric'] }));
  const before = table.asked.length;
  cure();
  expect([table.asked.length, table.get('cleric').spent['spell:Cleric:1:Bless']]).toEqual([before, 1]);
  cure();
  expect(table.asked.at(-1)).toBe(`${domainSpell} is in a domain slot, and cannot be given up for another spell.`);
});

test('on a sheet of totals, the spell that is marked as the domain’s is kept', () => {
  const spells = [
    { name: 'Magic weapon', level: 1, prepared: 1, domain: true },
    { name: 'Bless', level: 1, prepared: 1 },
  ];
  const table = scene({ cleric: { spellcasting: [{ className: 'Cleric', ability: 'wis', casterLevel: 1, spells }] } });
  const listing = { className: 'Cleric', name: 'Cure light wounds', level: 1, swapped: true };
  table.dice(d8(1));
  table.run('power.use', { creature: 'cleric', listing, targets: ['cleric'] });
  expect([table.asked, table.get('cleric').spent['spell:Cleric:1:Bless']]).toEqual([[], 1]);
});

test('a druid gives up a prepared spell for a summons', () => {
  const table = scene({ druid: member('Druid', 3, { wis: 14 }) });
  choose(table, 'druid', 'Druid', { prepared: [['Barkskin', 2]] });
  const [listing, ...lower] = table.get('druid').spontaneous;
  expect([listing, ...lower].map(({ name }) => name)).toEqual(['Summon nature’s ally II', 'Summon nature’s ally I']);
  table.run('power.use', { creature: 'druid', listing, targets: [] });
  expect(Object.values(table.state.creatures).at(-1).name).toBe('Black Bear');
  expect(table.get('druid').spent['spell:Druid:2:Barkskin']).toBe(1);
});
