import { rulesetFor } from '#shared/house-rules/registry';
import { skillBonus } from '#shared/rules/creature/statistics/skills';
import { Stats } from '#shared/rules/creature/statistics/stats';
import { expect, test } from 'vitest';
import { storing } from '#shared/content/items/spell-items';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { featureNames } from '#shared/model/feature-text';
import { sheetSchema } from '#shared/model/sheet';
import { formProblem } from '#shared/content/spells/form-limits';
import { sheetOf } from '../../../content/monsters/reference';
import { spell } from '../../../support/casting';
import { equip, member } from '../../../support/gear';
import { d6, d8, scene } from '../../../support/scene';
import { late } from '../../../support/stat-blocks';

/** Dexterity 12, a chain shirt, a +1 ring of protection, a +2 cloak of resistance and a +2 periapt of Wisdom. */
const adventurer = (className, level, more = {}) => ({
  classes: [{ name: className, level }],
  abilities: { str: 14, dex: 12, wis: 16 },
  ...{ bab: 8, ac: 16, touch: 12, flatFooted: 15, fort: 8, ref: 5, will: 9, maxDex: 4 },
  skills: { hide: 5, climb: 6 },
  attacks: [{ name: 'Longsword', bonus: 10, damage: '1d8+2' }],
  included: [
    { stat: 'ac', amount: 4, type: 'armor' },
    { stat: 'ac', amount: 1, type: 'deflection' },
    { stat: 'saves', amount: 2, type: 'resistance' },
    { stat: 'wis', amount: 2, type: 'enhancement' },
  ],
  ...more,
});

function changed(hero, name, feature) {
  const table = scene({ hero });
  const power = feature
    ? table.get('hero').grantedPowers.find((each) => each.name === feature)
    : spell('polymorph', 12);
  table.run('power.use', { creature: 'hero', power, targets: ['hero'], form: { name, sheet: sheetOf(name) } });
  expect(table.asked).toEqual([]);
  return { table, view: table.get('hero'), sheet: table.get('hero').inForm };
}

test('a troll’s body keeps the gear and gains rend, but not regeneration, scent or hit points', () => {
  const { view, sheet } = changed(adventurer('Fighter', 8), 'Troll');
  // A troll is Large, with Str 23, Dex 14, Con 23 and +5 natural armor.
  expect(view.figures).toMatchObject({
    str: 23,
    wis: 16,
    ac: 21,
    touch: 12,
    flatFooted: 19,
    fort: 14,
    ref: 6,
    will: 9,
    maxHp: 100,
  });
  expect(view.attacks.slice(0, 2)).toMatchObject([
    { name: 'Longsword', bonus: 13, damage: '2d6+6' },
    { name: 'Claw', bonus: 13, damage: '1d6+6' },
  ]);
  expect(view.fullAttacks.map((blows) => blows.map(({ bonus }) => bonus))).toEqual([
    [13, 8],
    [13, 13, 8],
  ]);
  expect(sheet).toMatchObject({ type: 'Giant', powers: [{ name: 'Rend' }], skills: { hide: 2, climb: 10 } });
  expect([sheet.defenses.regeneration, view.effects[0].features.filter(({ id }) => id)]).toEqual([undefined, []]);
});

test('an ogre’s form comes without its hide armour and its greatclub', () => {
  const { view } = changed({ classes: [{ name: 'Wizard', level: 7 }] }, 'Ogre');
  expect([view.figures.ac, view.attacks]).toEqual([10 - 1 - 1 + 5, []]);
});

test('venom comes with a form, and a supernatural attack does not', () => {
  expect(changed(adventurer('Fighter', 8), 'Wyvern').sheet.attacks.flatMap(({ riders }) => riders)).toMatchObject([
    { name: 'Poison' },
  ]);
  expect(changed(adventurer('Fighter', 8), 'Cockatrice').sheet.attacks[0].riders).toEqual([]);
});

test('a creature loses its own body’s regeneration and attacks', () => {
  const { sheet } = changed(sheetOf('Troll'), 'Wolf');
  expect([sheet.defenses.regeneration, sheet.powers, sheet.attacks.map(({ name }) => name)]).toEqual([
    undefined,
    [],
    ['Bite'],
  ]);
});

test('gear melds into a lion, which pounces', () => {
  const { view } = changed(adventurer('Druid', 8), 'Lion', 'Wild shape');
  // A lion has Dex 17, Con 15 and AC 15.
  expect(view.figures).toMatchObject({ ac: 15, touch: 12, wis: 14, fort: 8, ref: 5, will: 6 });
  expect(featureNames(view.effects[0].features)).toContain('pounce');
});

test.each([
  [[], 1],
  [['Natural Spell'], 0],
])('casting in wild shape with the feats %j', (feats, objections) => {
  const { table } = changed(adventurer('Druid', 8, { feats }), 'Wolf', 'Wild shape');
  table.use('hero', spell('barkskin'), 'hero');
  expect(table.asked).toHaveLength(objections);
});

test('an elemental shape brings its damage reduction, and the druid stays a humanoid', () => {
  const { table, sheet } = changed(adventurer('Druid', 16), 'Large Earth Elemental', 'Elemental wild shape');
  table.dice(d6(6));
  table.damage('hero', '1d6+4', { damageType: 'slashing' });
  expect([sheet.type, table.damageTo('hero')]).toEqual(['Humanoid', 5]);
});

test.each([
  ['Wolf', 5, 'beast', null],
  ['Lion', 7, 'beast', 'size'],
  ['Lion', 8, 'beast', null],
  ['Troll', 12, 'beast', 'type'],
  ['Shambling Mound', 11, 'beast', 'type'],
  ['Shambling Mound', 12, 'beast', null],
  ['Huge Fire Elemental', 19, 'elemental', 'size'],
  ['Vrock', 20, undefined, 'type'],
  ['Troll', 5, undefined, '5 Hit Dice'],
  ['Purple Worm', 20, undefined, '15 Hit Dice'],
])('%s at level %i, as %s: %s', (name, level, wild, problem) => {
  const own = sheetSchema.parse({ hp: 9, classes: [{ name: 'Druid', level }] });
  expect(formProblem(own, sheetOf(name), level, wild)).toEqual(problem && expect.stringContaining(problem));
});

test('a leopard’s shape brings its racial skill bonuses, and leaves an elf’s and a magic cloak’s behind', () => {
  const included = [
    { stat: 'skills', amount: 2, type: 'racial', when: ['spot'] },
    { stat: 'skills', amount: 5, type: 'competence', when: ['hide'] },
  ];
  const { table, view } = changed(
    adventurer('Druid', 5, { included, skills: { hide: 6, spot: 5 } }),
    'Leopard',
    'Wild shape',
  );
  const stats = new Stats(table.state.creatures[table.id('hero')], rulesetFor({}));
  // Strength 16 and Dexterity 19, with +4 on Hide and +8 on Climb.
  expect([skillBonus(stats, 'hide').total, skillBonus(stats, 'climb').total]).toEqual([4 + 4, 3 + 8]);
  expect(view.figures['skill:spot']).toBe(3);
});

test('a form brings its racial bonus feats, and none of its others', () => {
  const { view, sheet } = changed(adventurer('Fighter', 8, { initiative: 1 }), 'Choker');
  expect(sheet.feats).toEqual(['Improved Initiative']);
  // Dexterity 14.
  expect(view.figures.initiative).toBe(2 + 4);
});

test('a pasted form lends its bonus feats while it lasts, and none of its other feats', () => {
  const [{ sheet }] = readStatBlocks(late.replace('Multiattack', 'Improved InitiativeB, Iron WillB, Great Fortitude'));
  const table = scene({ hero: adventurer('Fighter', 8, { initiative: 1, abilities: { dex: 12, con: 14 } }) });
  const form = { name: 'Mire priestess', sheet };
  table.run('power.use', { creature: 'hero', power: spell('polymorph', 12), targets: ['hero'], form });
  // Its Dexterity and Constitution are the hero's own, so only the feats change anything.
  expect(table.get('hero').figures).toMatchObject({ initiative: 1 + 4, will: 9 + 2, fort: 8 });
  table.run('effect.end', { creature: 'hero', effect: table.get('hero').effects[0].id });
  expect(table.get('hero').figures).toMatchObject({ initiative: 1, will: 9 });
});

const become = (table, name, power = spell('polymorph', 12)) =>
  table.run('power.use', { creature: 'hero', power, targets: ['hero'], form: { name, sheet: sheetOf(name) } });

test.each([
  ['built', member('Druid', 8)],
  ['paper', { classes: [{ name: 'Druid', level: 8 }], will: 7, initiative: 1 }],
])('a %s druid in bear form has no good of a ring, a luckstone or a wand', (_, hero) => {
  const table = scene({ hero });
  const wand = storing('wand', 'Cure light wounds', 1);
  equip(table, 'hero', 'Minor ring of fire resistance', 'Stone of good luck', [wand.name, wand]);
  expect(table.get('hero').figures).toMatchObject({ will: 6 + 1, initiative: 1 });
  const wildShape = {
    key: 'wild',
    name: 'Wild shape',
    casterLevel: 8,
    outcomes: [{ kind: 'form', rounds: '100', wild: 'beast' }],
  };
  become(table, 'Brown Bear', wildShape);
  // A brown bear has Dex 13.
  expect(table.get('hero').figures).toMatchObject({ will: 6, initiative: 1 });
  table.damage('hero', 10, { damageType: 'fire' });
  expect(table.damageTo('hero')).toBe(10);
  const use = {
    creature: 'hero',
    id: table.get('hero').gear[2].id,
    power: spell('cure-light-wounds'),
    targets: ['hero'],
  };
  table.dice(d8(1));
  table.run('gear.use', use);
  expect(table.asked[0]).toContain('melded');
});

test('an enlarged human who becomes a troll is Large, with a troll’s Strength, and is enlarged again afterwards', () => {
  const table = scene({ hero: adventurer('Fighter', 8) });
  table.use('hero', spell('enlarge-person', 20), 'hero');
  become(table, 'Troll');
  expect(table.get('hero')).toMatchObject({ size: 'Large', extent: { reach: 10 }, figures: { str: 23, dex: 14 } });
  table.run('effect.end', { creature: 'hero', effect: table.get('hero').effects[1].id });
  expect(table.get('hero')).toMatchObject({ size: 'Large', figures: { str: 16 } });
});

test.each([
  ['built', member('Barbarian', 8)],
  ['paper', { classes: [{ name: 'Barbarian', level: 8 }], speed: 40 }],
])('a %s barbarian who becomes a troll keeps fast movement', (_, hero) => {
  const table = scene({ hero });
  become(table, 'Troll');
  expect(table.get('hero').figures.speed).toBe(40);
});

test('a form brings its other speeds and its reach, up to 120 feet in the air and 60 elsewhere', () => {
  const { movement, extent } = changed(adventurer('Fighter', 12), 'Very Young Red Dragon').view;
  expect([movement, extent.reach]).toMatchObject([
    { speed: 40, otherSpeeds: { fly: 120 }, maneuverability: 'poor' },
    5,
  ]);
});
