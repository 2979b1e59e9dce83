import { expect, test } from 'vitest';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { sheetOf } from '../../content/monsters/reference';
import { scene } from '../../support/scene';

test.each([
  [[], { name: '+1 keen scimitar', threat: 18 }, 15],
  [[], { name: '+1 keen scimitar', threat: 15 }, 15],
  [['keen-plus-one'], { name: '+1 keen scimitar', threat: 18 }, 17],
  [[], { name: 'Scimitar', threat: 18 }, 18],
])('under %j, %j is shown to threaten from %i', (rules, attack, threat) => {
  const table = scene({ rules, dervish: { attacks: [{ bonus: 5, damage: '1d6+1', ...attack }] } });
  expect(table.get('dervish').attacks[0].threat).toBe(threat);
});

test.each([
  [{ amount: 4, label: 'Chain shirt' }, true],
  [{ amount: 8, label: 'Full plate' }, false],
  [{ amount: 8, label: 'Bracers of armor' }, true],
])('a rogue who declares %j has evasion: %s', (armor, evades) => {
  const included = [{ stat: 'ac', type: 'armor', ...armor }];
  const table = scene({ rogue: { classes: [{ name: 'Rogue', level: 2 }], ac: 10 + armor.amount, included }, mage: {} });
  const outcomes = [{ kind: 'damage', amount: '10', type: 'fire' }];
  table.dice({ sides: 20, face: 20 });
  const power = { key: 'blast', name: 'Blast', save: { kind: 'ref', dc: 10, half: true }, outcomes };
  table.run('power.use', { creature: 'mage', targets: ['rogue'], power });
  expect(table.get('rogue').hp).toBe(evades ? 100 : 95);
});

const [{ sheet: marshWarden }] = readStatBlocks(`Marsh Warden
Large Aberration
Hit Dice: 4d8 (18 hp)
Initiative: +0
Speed: 30 ft.
Armor Class: 18 (-1 size, +6 +2 chain shirt, +3 +1 heavy steel shield), touch 9, flat-footed 18
Base Attack/Grapple: +3/+7
Attack: Tentacle +2 melee (1d6)
Full Attack: 2 tentacles +2 melee (1d6) and bite -3 melee (1d4)
Space/Reach: 10 ft./5 ft. (15 ft. with tentacles)
Special Attacks: Spit, wail
Saves: Fort +1, Ref +1, Will +4
Abilities: Str 10, Dex 10, Con 10, Int 10, Wis 10, Cha 10
Challenge Rating: 3

Spit (Ex): It deals 2d6 points of acid damage (Reflex DC 12 half).
Wail (Su): It deals 2d6 points of sonic damage (Fortitude DC 12 half).`);

test('magic armour in a stat block is armour and its enhancement', () => {
  expect(marshWarden.included).toMatchObject([
    { type: 'armor', amount: 4 },
    { type: 'armor enhancement', amount: 2 },
    { type: 'shield', amount: 2 },
    { type: 'shield enhancement', amount: 1 },
  ]);
});

test('a stat block gives each weapon its reach, and each power its nature', () => {
  expect(marshWarden.attacks.map(({ reach }) => reach)).toEqual([15, undefined]);
  expect(marshWarden.powers.map(({ origin }) => origin)).toEqual(['extraordinary', 'supernatural']);
});

test.each([
  ['Ghast', 'Stench', 'extraordinary'],
  ['Ghoul', 'Paralysis', 'extraordinary'],
  ['Ankheg', 'Spit acid', 'extraordinary'],
  ['Adult Red Dragon', 'Frightful presence', 'extraordinary'],
  ['Adult Red Dragon', 'Breath weapon', 'supernatural'],
  ['Lich', 'Paralyzing touch', 'supernatural'],
])('the %s’s %s is %s', (monster, power, nature) => {
  const { powers, attacks } = sheetOf(monster);
  const { origin = 'supernatural' } = [...powers, ...attacks.flatMap(({ riders }) => riders)].find(
    ({ name }) => name === power,
  );
  expect(origin).toBe(nature);
});
