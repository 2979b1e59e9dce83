import { expect, test } from 'vitest';
import { entriesOf } from '#shared/content/entries';
import { monsters } from '#shared/content/monsters';
import { allRaces } from '#shared/content/races';
import { contentSchemas } from '#shared/model/content';
import { built, levels } from '../../support/builds';
import { d20, scene } from '../../support/scene';

const character = (race, levelList, more) => {
  const table = scene({ it: built(levelList, { race, ...more }), foe: { role: 'monster' } });
  return [table, table.get('it')];
};

test('every race is one that a campaign could store, and is an entry', async () => {
  for (const { race } of allRaces()) expect(contentSchemas.races.safeParse(race).error, race.name).toBeUndefined();
  expect((await entriesOf('races')).find(({ id }) => id === 'drow').facts()).toMatchObject({ levelAdjustment: 2 });
});

test('every monster with a level adjustment and a mind of its own is a race, unless classes or a template make it', () => {
  const names = allRaces().map(({ race }) => race.name.toLowerCase());
  const playable = monsters.filter(
    ({ block, sheet }) =>
      block.la !== undefined && !block.levels && block.scores[3] >= 3 && !/augmented|shapechanger/.test(sheet.subtypes),
  );
  expect(playable.map(({ name }) => name.toLowerCase()).filter((name) => !names.includes(name))).toEqual([]);
});

test('a drow rogue 5 has spell resistance 16, and advances as a character of level 7', () => {
  const [, { defenses, figures, progress }] = character('Drow', levels('Rogue', 5));
  expect([defenses.spellResistance, figures.dex, figures.con, figures.int, figures.cha]).toEqual([16, 12, 8, 12, 12]);
  expect(progress.next).toBe(8);
});

test('a svirfneblin has +4 dodge, +2 on saves and spell resistance 12', () => {
  const [, { figures, defenses }] = character('Svirfneblin', levels('Fighter', 1));
  expect([figures.ac, figures.flatFooted, figures.fort, figures.will, defenses.spellResistance]).toEqual([
    16, 11, 4, 3, 12,
  ]);
});

test.each([
  ['Gray elf', { str: 8, dex: 12, con: 8, int: 12 }],
  ['Wild elf', { dex: 12, con: 10, int: 8 }],
  ['Wood elf', { str: 12, dex: 12, con: 8, int: 8 }],
  ['Duergar', { con: 12, cha: 6, 'skill:listen': 1 }],
  ['Tallfellow', { 'skill:spot': 2, 'skill:listen': 2 }],
  ['Hobgoblin', { dex: 12, con: 12 }],
  ['Merfolk', { dex: 12, con: 12, cha: 12 }],
])('a %s with 10s has %j', (race, figures) =>
  expect(character(race, levels('Fighter', 1))[1].figures).toMatchObject(figures),
);

// As the SRD lists their traits for characters.
test.each([
  ['Centaur', 4, 2, { str: 8, dex: 4, con: 4, int: -2, wis: 2 }],
  ['Doppelganger', 4, 4, { str: 2, dex: 2, con: 2, int: 2, wis: 4, cha: 2 }],
  ['Gargoyle', 4, 5, { str: 4, dex: 4, con: 8, int: -4, cha: -4 }],
  ['Minotaur', 6, 2, { str: 8, con: 4, int: -4, cha: -2 }],
  ['Ogre mage', 5, 7, { str: 10, con: 6, int: 4, wis: 4, cha: 6 }],
  ['Troll', 6, 5, { str: 12, dex: 4, con: 12, int: -4, wis: -2, cha: -4 }],
])('a %s has %i Hit Dice, a level adjustment of %i and %j', (name, count, levelAdjustment, adjustments) => {
  const { race } = allRaces().find((each) => each.race.name === name);
  expect([race.hitDice.count, race.levelAdjustment, race.adjustments]).toEqual([count, levelAdjustment, adjustments]);
});

test('a built troll has the bestiary’s Armor Class, claws, bite and regeneration', () => {
  const [, { figures, fullAttacks, usualFullAttack, defenses }] = character('Troll', levels('Giant', 6));
  expect([figures.ac, figures.bab, figures.fort, defenses.regeneration.amount]).toEqual([16, 4, 11, 5]);
  expect(fullAttacks[usualFullAttack].map(({ bonus, damage }) => `${bonus} ${damage}`)).toEqual([
    '9 1d6+6',
    '9 1d6+6',
    '4 1d6+3',
  ]);
});

test('a harpy’s song follows her own Charisma: DC 10 + 3 + 5', () => {
  const [table] = character('Harpy', levels('Monstrous Humanoid', 7), { scores: { cha: 14 } });
  const song = allRaces()
    .find(({ race }) => race.name === 'Harpy')
    .race.traits.flatMap(({ features = [] }) => features.flatMap(({ parts = [] }) => parts))
    .find(({ power }) => power).power;
  table.dice(d20(17));
  table.use('it', song, 'foe');
  expect(table.get('foe').effects.map(({ name }) => name)).toEqual(['Captivated']);
});
