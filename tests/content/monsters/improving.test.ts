import { describe, expect, test } from 'vitest';
import { improve } from '#shared/content/monsters/improving';
import { monsters } from '#shared/content/monsters/index';
import { templates as entries } from '#shared/content/templates';
import { withTemplate } from '#shared/content/templates/printed';
import { rulesetFor } from '#shared/house-rules/registry';
import { sheetSchema } from '#shared/model/sheet';
import { templateProblem } from '#shared/rules/creature/templates';
import { answersOf, hasReference, sheetOf, srdBlocks } from './reference';

const rules = rulesetFor({});
const advance = (sheet, plan) => improve({ name: 'It', sheet }, plan, rules).sheet;
const templates = Object.fromEntries(
  entries.map((entry) => [
    entry.name.toLowerCase(),
    {
      problem: (sheet) => templateProblem(entry, sheetSchema.parse(sheet)),
      apply: (sheet) => withTemplate(sheetSchema.parse(sheet), entry, rules),
    },
  ]),
);
const { skeleton, zombie, celestial, fiendish } = templates;
const routineOf = (sheet, index = 0) =>
  sheet.routines[index].map(
    ({ attack, bonus, damage }) => `${sheet.attacks[attack].name} ${bonus} ${damage ?? sheet.attacks[attack].damage}`,
  );

describe.skipIf(!hasReference)('the SRD’s own examples (skipped without the reference folder)', () => {
  const blocks = hasReference ? srdBlocks() : [];
  const printed = (name) => blocks.find((block) => block.name === name).expect;

  test.each([
    ['Wolf Skeleton', 'Wolf'],
    ['Owlbear Skeleton', 'Owlbear'],
    ['Troll Skeleton', 'Troll'],
    ['Chimera Skeleton', 'Chimera'],
    ['Ettin Skeleton', 'Ettin'],
    ['Cloud Giant Skeleton', 'Cloud Giant'],
    // The SRD leaves 3 off the Will save that its own formula gives for 19 Hit Dice.
    ['Young Adult Red Dragon Skeleton', 'Young Adult Red Dragon', { will: 11 }],
  ])('%s', (name, base, departures = {}) => {
    expect(answersOf(skeleton.apply(sheetOf(base)))).toMatchObject({ ...printed(name), ...departures });
  });

  test.each([
    ['Troglodyte Zombie', 'Troglodyte', { firstAttackDamage: '1d6+1' }], // The example carries a greatclub.
    ['Ogre Zombie', 'Ogre', {}],
    ['Minotaur Zombie', 'Minotaur', {}],
    ['Bugbear Zombie', 'Bugbear', { ac: 15, flatFooted: 15 }], // The example keeps its shield.
  ])('%s', (name, base, departures) => {
    expect(answersOf(zombie.apply(sheetOf(base)))).toMatchObject({ ...printed(name), ...departures });
  });

  test('a megaraptor advanced to 12 Hit Dice, as a skeleton', () => {
    const advanced = advance(sheetOf('Megaraptor'), { hitDice: 12, increases: {} });
    expect(answersOf(skeleton.apply(advanced))).toMatchObject(printed('Advanced Megaraptor Skeleton'));
  });

  // The SRD rates these two by eye; its table of increases gives the figures here.
  test('the greater stone golem', () => {
    const golem = advance(sheetOf('Stone Golem'), { hitDice: 42, size: 'Huge', increases: {} });
    expect(answersOf(golem)).toMatchObject({ ...printed('Greater Stone Golem'), cr: 11 + 7 + 1 });
    expect(golem.powers[0].save.dc).toBe(31);
  });

  test('the elder black pudding', () => {
    const pudding = advance(sheetOf('Black Pudding'), {
      hitDice: 20,
      size: 'Gargantuan',
      increases: { str: 1, con: 2 },
    });
    expect(answersOf(pudding)).toMatchObject({ ...printed('Elder Black Pudding'), cr: 7 + 2 + 1 });
  });
});

test('a skeleton loses Multiattack and special attacks, and one with hands gains claws', () => {
  const chimera = skeleton.apply(sheetOf('Chimera'));
  expect(routineOf(chimera)).toEqual([
    'Bite 7 2d6+4',
    'Lion’s bite 7 1d8+4',
    'Gore 7 1d8+4',
    'Claw 2 1d6+2',
    'Claw 2 1d6+2',
  ]);
  expect(chimera.powers).toEqual([]);
  const giant = skeleton.apply(sheetOf('Cloud Giant'));
  expect(routineOf(giant)).toEqual(['Morningstar 18 4d6+18', 'Morningstar 13 4d6+18']);
  expect(routineOf(giant, 3)).toEqual(['Claw 18 1d8+12', 'Claw 18 1d8+12']);
});

test('a zombie gains a slam', () => {
  expect(zombie.apply(sheetOf('Ogre')).attacks.at(-1)).toMatchObject({ name: 'Slam', bonus: 9, damage: '1d8+9' });
});

test('advancing raises the DCs of riders and adds iterative attacks', () => {
  const wight = advance(sheetOf('Wight'), { hitDice: 8, increases: { cha: 1 } });
  expect(wight.attacks[0].riders[0].outcomes[0].dc).toBe(`${10 + 4 + 3}`);
  expect(routineOf(advance(sheetOf('Ogre'), { hitDice: 8, increases: {} }))).toEqual([
    'Greatclub 11 2d8+7',
    'Greatclub 6 2d8+7',
  ]);
});

test('a celestial lion and a fiendish dire tiger follow the table of Hit Dice', () => {
  expect(celestial.apply(sheetOf('Lion'))).toMatchObject({
    type: 'Magical Beast',
    cr: 4,
    alignment: 'Neutral good',
    abilities: { int: 3 },
    features: expect.arrayContaining([expect.objectContaining({ id: 'smite-evil' })]),
    defenses: {
      spellResistance: 10,
      resistances: { acid: 5, cold: 5, electricity: 5 },
      reduction: [{ amount: 5, bypass: [['magic']] }],
    },
  });
  expect(fiendish.apply(sheetOf('Dire Tiger'))).toMatchObject({
    cr: 10,
    defenses: { spellResistance: 21, resistances: { cold: 10, fire: 10 }, reduction: [{ amount: 10 }] },
  });
  const { cr, defenses } = fiendish.apply(sheetOf('Dire Rat'));
  expect([cr, defenses.spellResistance, defenses.reduction]).toEqual([1 / 3, 6, undefined]);
});

test('says why a creature does not qualify', () => {
  expect(skeleton.problem(sheetOf('Wight'))).toBe('It is undead already.');
  expect(skeleton.problem(sheetOf('Gray Ooze'))).toBe('It has no skeleton.');
  expect(zombie.problem(sheetOf('Hill Giant'))).toBe('It has more than 10 Hit Dice.');
  expect(celestial.problem(sheetOf('Orc'))).toBe('It is evil.');
  expect(() => advance(sheetOf('Goblin'), { hitDice: 3 })).toThrow('class levels');
  expect(() => advance(sheetOf('Troll'), { hitDice: 5 })).toThrow('6 Hit Dice already');
});

test('every monster that qualifies gives a valid sheet, and its own is left alone', () => {
  const before = JSON.stringify(monsters);
  for (const { name, sheet } of monsters) {
    const made = [
      skeleton,
      zombie,
      celestial,
      fiendish,
      ...['half-dragon (red)', 'half-fiend', 'ghost', 'vampire', 'werewolf'].map((each) => templates[each]),
    ].flatMap((template) => (template.problem(sheet) ? [] : template.apply(sheet)));
    const growth = { hitDice: Math.ceil(sheet.racialHitDice) + 4, size: 'Colossal' };
    if (sheet.racialHitDice > 0 && !sheet.subtypes.includes('shapechanger')) made.push(advance(sheet, growth));
    if (sheet.abilities.int >= 3) made.push(advance(sheet, { levels: [{ name: 'Cleric', count: 3 }] }));
    for (const each of made) expect(sheetSchema.safeParse(each).error, name).toBeUndefined();
  }
  expect(JSON.stringify(monsters)).toBe(before);
});

test('a wyvern of 10 Hit Dice, Huge, has poison DC 21: half its Hit Dice, Con 19 and Ability Focus', () => {
  const { attacks } = advance(sheetOf('Wyvern'), { hitDice: 10, size: 'Huge', increases: { str: 1 } });
  expect(attacks.flatMap(({ riders }) => riders)[0].outcomes[0].affliction.dc).toBe(10 + 5 + 4 + 2);
});
