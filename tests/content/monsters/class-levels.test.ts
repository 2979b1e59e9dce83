import { describe, expect, test } from 'vitest';
import { improve } from '#shared/content/monsters/improving';
import { withChanges } from '#shared/content/monsters/following';
import { raceFrom } from '#shared/content/monsters/race';
import { printedDc } from '#shared/content/monsters/save-dcs';
import { rulesetFor } from '#shared/house-rules/registry';
import { built, levels } from '../../support/builds';
import { scene } from '../../support/scene';
import { answersOf, sheetOf } from './reference';

const rules = rulesetFor({});
const made = (name, plan) => improve({ name, sheet: sheetOf(name) }, { gear: false, ...plan }, rules);
const scores = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });
const dcsOf = ({ powers, attacks }) => [...powers, ...attacks.flatMap(({ riders }) => riders)].map(printedDc);

// The SRD's figures, less what the examples' magic items and armor add.
describe('the SRD’s monsters with class levels', () => {
  test('the ogre barbarian', () => {
    const { name, sheet, earned } = made('Ogre', {
      levels: [{ name: 'Barbarian', count: 4 }],
      scores: scores(15, 13, 14, 12, 10, 8),
      increases: { str: 1 },
      feats: ['Power Attack'],
    });
    expect([name, earned]).toEqual(['Ogre Barbarian 4', { feats: 1, increases: 1 }]);
    expect(answersOf(sheet)).toMatchObject({
      ...scores(26, 11, 18, 8, 10, 4),
      hp: 79,
      bab: 7,
      grapple: 19,
      fort: 12,
      ref: 2,
      will: 2,
      cr: 7,
    });
    expect(sheet.routines[0].map(({ bonus }) => bonus)).toEqual([16 - 1, 11 - 1]);
    expect(sheet.speed).toBe(40);
  });

  test('the troll hunter', () => {
    const { sheet } = made('Troll', {
      levels: [{ name: 'Ranger', count: 6 }],
      scores: scores(13, 8, 10, 14, 15, 14),
      increases: { wis: 2 },
      feats: ['Cleave', 'Power Attack'],
    });
    // Its 12d8+72 is printed as 130 hit points.
    expect(answersOf(sheet)).toMatchObject({
      ...scores(25, 12, 22, 10, 15, 10),
      hp: 126,
      bab: 10,
      grapple: 21,
      fort: 16,
      ref: 8,
      will: 8,
      cr: 11,
    });
    expect(sheet.feats).toEqual(expect.arrayContaining(['Endurance', 'Track']));
    expect(sheet.spellcasting[0].slots[1]).toBe(2);
  });

  test('the mummy lord', () => {
    const plan = {
      levels: [{ name: 'Cleric', count: 10, associated: true }],
      scores: { str: 12, dex: 12, int: 12, wis: 14, cha: 13 },
      increases: { wis: 2 },
    };
    const { sheet } = made('Mummy', {
      ...plan,
      feats: ['Combat Casting', 'Weapon Focus (slam)', 'Power Attack', 'Cleave'],
    });
    expect(answersOf(sheet)).toMatchObject({
      ...scores(26, 12, null, 8, 20, 17),
      hp: 100,
      bab: 11,
      grapple: 19,
      fort: 13 - 2,
      ref: 8 - 2,
      will: 20 - 2,
      cr: 15,
      firstAttackBonus: 20,
    });
    expect(dcsOf(sheet)).toContain(17);
    expect(sheet.spellcasting[0].slots).toEqual([6, 7, 6, 5, 5, 4]);
  });

  test('the aboleth mage', () => {
    const plan = {
      levels: [{ name: 'Wizard', count: 10, associated: true }],
      scores: scores(12, 14, 14, 14, 10, 8),
      increases: { int: 2 },
    };
    const { sheet } = made('Aboleth', {
      ...plan,
      feats: [
        'Combat Casting',
        'Empower Spell',
        'Eschew Materials',
        'Great Fortitude',
        'Lightning Reflexes',
        'Spell Penetration',
      ],
    });
    // Its 8d8+56 plus 10d4+70 is printed as 177 hit points.
    expect(answersOf(sheet)).toMatchObject({
      ...scores(28, 16, 24, 20, 16, 14),
      hp: 187,
      bab: 11,
      grapple: 28,
      fort: 14,
      ref: 10,
      cr: 17,
    });
    expect(dcsOf(sheet)).toEqual(expect.arrayContaining([21, 16]));
    expect(sheet.spellcasting[0].slots).toEqual([4, 6, 5, 4, 4, 3]);
  });
});

test('a class level takes the place of a goblin’s one Hit Die', () => {
  const { sheet } = made('Goblin', { levels: [{ name: 'Rogue', count: 3 }] });
  expect(sheet).toMatchObject({
    classes: [{ name: 'Rogue', level: 3 }],
    racialHitDice: 0,
    bab: 2,
    cr: 3,
    abilities: { dex: 15 + 2 },
  });
  expect(sheet.feats).toHaveLength(2);
  expect(sheet.skills.hide).toBe(6 + 3 + 4);
});

test('levels that do not play to its strengths count for half, up to its own Hit Dice', () => {
  expect(made('Ogre', { levels: [{ name: 'Wizard', count: 6 }] }).rating).toEqual([
    ['As printed', 3],
    ['Wizard', 2 + 2],
  ]);
});

test('a monster that gains Multiattack has its secondary attacks at −2', () => {
  const plan = { hitDice: 6, increases: {}, feats: ['Multiattack'] };
  expect(made('Owlbear', plan).sheet.routines[0].map(({ bonus }) => bonus)).toEqual([10, 10, 8]);
});

test('Improved Natural Attack and a larger size raise the dice of a bite, and constriction follows Strength', () => {
  const bite = (plan) => made('Wolf', { increases: {}, ...plan }).sheet.attacks[0].damage;
  expect([
    bite({ hitDice: 6, feats: ['Improved Natural Attack (bite)'] }),
    bite({ hitDice: 6, feats: ['Dodge'] }),
  ]).toEqual(['2d6+7', '1d8+7']);
  const { powers } = made('Constrictor Snake', { hitDice: 6, size: 'Large', increases: {} }).sheet;
  expect(powers.find(({ name }) => name === 'Constrict').outcomes[0].amount).toBe('1d4+10');
});

test('a monster becomes a race for the builder', () => {
  const race = raceFrom('Bull-man', sheetOf('Minotaur'), rules);
  expect(race).toMatchObject({ adjustments: { str: 8, con: 4, int: -4, cha: -2 }, hitDice: { count: 6 } });
  const table = scene({});
  table.run('content.put', { content: { races: [race] } });
  table.add('hero', { ...built(levels('Monstrous Humanoid', 6), { race: 'Bull-man' }), allow: true });
  expect(table.get('hero').sheet).toMatchObject({ size: 'Large', bab: 6, ac: 10 - 1 + 5, abilities: { str: 18 } });
});

test.each([
  ['Nymph', { Druid: 7 }],
  ['Drider', { Sorcerer: 6 }],
  ['Rakshasa', { Sorcerer: 7 }],
  ['Minotaur', undefined],
])('the race of a %s casts as %j', (name, castsAs) =>
  expect(raceFrom(name, sheetOf(name), rules).castsAs).toEqual(castsAs),
);

// Wisdom 16 gives a bonus spell at each of levels 1 to 3.
test.each([
  [0, 7, [6, 5, 4, 3, 1]],
  [2, 9, [6, 5, 5, 4, 2, 1]],
])('a nymph with %i druid levels casts as a druid of level %i', (druid, casterLevel, slots) => {
  const table = scene({});
  table.run('content.put', { content: { races: [raceFrom('Naiad', sheetOf('Nymph'), rules)] } });
  table.add('hero', { ...built([...levels('Fey', 6), ...levels('Druid', druid)], { race: 'Naiad' }), allow: true });
  expect(table.get('hero').sheet.spellcasting).toMatchObject([{ className: 'Druid', casterLevel, slots }]);
});

test('the DCs of a dryad’s spells follow her Wisdom, and not her Charisma', () => {
  const dryad = sheetOf('Dryad');
  const entangleWith = (scores) =>
    withChanges(dryad, { abilities: { ...dryad.abilities, ...scores } }, rules).spellLike[0].dc;
  expect([entangleWith({ wis: 19 }), entangleWith({ cha: 22 })]).toEqual([15, 13]);
});
