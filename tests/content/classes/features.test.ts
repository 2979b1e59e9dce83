import { describe, expect, test } from 'vitest';
import { rulesetFor } from '#shared/house-rules/registry';
import { contentFor } from '#shared/rules/creature/content';
import { built, levels } from '../../support/builds';
import { d10, d20, d6, d8, scene } from '../../support/scene';

const paper = (name, level, more = {}) => ({ classes: [{ name, level }], ...more });
const sword = { name: 'Longsword', bonus: 5, damage: '1d8' };
const orc = { role: 'monster', alignment: 'Chaotic evil', ac: 10 };
const usesOf = (table, key) => Object.fromEntries(table.get(key).grantedPowers.map(({ name, uses }) => [name, uses]));
const drain = (table, creature, count) => table.run('drain.add', { creature, count, dc: 15, source: 'a wight' });
const bookClass = (table, name) => contentFor(rulesetFor(table.state), null).classes.get(name);
const copy = (table, name, as) =>
  table.run('content.put', { content: { classes: [{ ...bookClass(table, name), name: as }] } });

describe('a class that is copied under a new name', () => {
  test('rages as a barbarian', () => {
    const table = scene();
    copy(table, 'Barbarian', 'Berserker');
    table.add('hero', built(levels('Berserker', 4)));
    expect(usesOf(table, 'hero')).toEqual({ 'Barbarian rage': 2 });
    table.use('hero', table.get('hero').grantedPowers[0]);
    expect(table.get('hero').figures.str).toBe(14);
  });

  test.each([
    [1, '1d6'],
    [4, '1d8'],
    [8, '1d10'],
    [12, '2d6'],
    [16, '2d8'],
    [20, '2d10'],
  ])('has a monk’s fists at level %i: %s', (level, damage) => {
    const table = scene();
    copy(table, 'Monk', 'Pugilist');
    table.add('hero', built(levels('Pugilist', level), { alignment: 'LN' }));
    expect(table.get('hero').attacks).toMatchObject([{ name: 'Unarmed strike', damage }]);
  });

  const names = ['Barbarian', 'Bard', 'Cleric', 'Druid', 'Monk', 'Paladin', 'Ranger', 'Rogue', 'Sorcerer', 'Wizard'];
  test.each(names)('has the numbers, powers and spells of the %s, under the house rules too', (name) => {
    const table = scene({ rules: ['sorcerer-bonus-known', 'wizard-free-casting', 'empowered-preparation'] });
    copy(table, name, 'Copy');
    const scores = { int: 16, wis: 16, cha: 16 };
    const [original, copied] = [name, 'Copy'].flatMap((className) => {
      table.add(className, { ...built(levels(className, 9), { scores }), allow: true });
      table.add(`paper ${className}`, paper(className, 9, { abilities: scores }));
      const both = [className, `paper ${className}`].map((key) => {
        const { figures, attacks, grantedPowers, castingClasses, sheet } = table.get(key);
        const casting = [...castingClasses, ...sheet.spellcasting].map((each) => ({ ...each, className: '' }));
        return { figures, attacks, grantedPowers, casting };
      });
      return [both];
    });
    expect(copied).toEqual(original);
  });
});

describe('a class of format 1', () => {
  const old = (name, more = {}) => {
    const table = scene();
    table.run('content.put', { content: { classes: [{ name, hitDie: 8, ...more }] } });
    table.add('hero', built(levels(name, 4), { scores: { wis: 12, cha: 12 } }));
    return table;
  };

  test('keeps the powers that came with its name', () => {
    expect(usesOf(old('Barbarian'), 'hero')).toEqual({ 'Barbarian rage': 2 });
    expect(usesOf(old('Dwarven Defender'), 'hero')).toEqual({ 'Defensive stance': 2 });
    expect(old('Monk').get('hero').attacks[0].damage).toBe('1d8');
  });

  test.each([
    ['Witch', 'cha', [6, 7, 3]],
    ['Shaman', 'wis', [5, 4, 2]],
    ['Bard', 'cha', [3, 3]],
  ])('named %s, casting by %s, keeps its spell table', (name, castingAbility, slots) => {
    expect(old(name, { casting: 1, castingAbility }).get('hero').sheet.spellcasting[0].slots).toEqual(slots);
  });
});

describe('sneak attack', () => {
  const flank = (rogue, dice, foe = orc) => {
    const table = scene({ rogue: { attacks: [sword], ...rogue }, foe });
    table.dice(d20(10), d8(1), Array(dice).fill(d6(2)));
    table.attack('rogue', 'foe', { switches: { flanking: 1 } });
    expect(table.damageTo('foe')).toBe(1 + 2 * dice);
  };

  test('a paper rogue 5 who flanks adds 3d6', () => flank(paper('Rogue', 5), 3));
  test('a sheet that lists it has it once', () => flank(paper('Rogue', 5, { features: ['sneak attack +3d6'] }), 3));
  test('a sheet that lists no dice has the class’s', () => flank(paper('Rogue', 5, { features: ['sneak attack'] }), 3));
  test('an attack that lists its dice has them once', () => {
    const attacks = [{ ...sword, extra: [{ name: 'sneak attack', dice: '3d6', precision: true }] }];
    flank(paper('Rogue', 5, { attacks }), 3);
  });

  test('adds up between classes', () => {
    const table = scene({ foe: orc });
    copy(table, 'Rogue', 'Cutthroat');
    table.add('rogue', { classes: ['Rogue', 'Cutthroat'].map((name) => ({ name, level: 3 })), attacks: [sword] });
    table.dice(d20(10), d8(1), d6(1), d6(1), d6(1), d6(1));
    table.attack('rogue', 'foe', { switches: { flanking: 1 } });
    expect(table.damageTo('foe')).toBe(5);
  });

  test.each([
    [8, 0],
    [9, 5],
  ])('a rogue %i flanks a paper barbarian 5 for %id6', (level, dice) =>
    flank(paper('Rogue', level), dice, { ...orc, ...paper('Barbarian', 5) }),
  );

  test('uncanny dodge from two classes foils flanking', () => {
    const classes = [
      { name: 'Barbarian', level: 2 },
      { name: 'Rogue', level: 4 },
    ];
    flank(paper('Rogue', 9), 0, { ...orc, classes });
  });
});

describe('a paladin 6 with Charisma 16', () => {
  const paladin = () => scene({ hero: paper('Paladin', 6, { abilities: { cha: 16 }, attacks: [sword] }), orc });

  test.each([
    [0, 6],
    [2, 4],
  ])('with %i negative levels smites for +%i', (count, bonus) => {
    const table = paladin();
    if (count > 0) drain(table, 'hero', count);
    table.dice(d20(15), d8(1));
    table.attack('hero', 'orc', { switches: { smite: 1 } });
    expect(table.damageTo('orc')).toBe(1 + bonus);
  });

  test('lays on hands by her present Charisma and level', () => {
    const table = paladin();
    expect(usesOf(table, 'hero')).toEqual({ 'Lay on hands': 18 });
    table.run('ability.harm', { creature: 'hero', ability: 'cha', amount: '4' });
    expect(usesOf(table, 'hero')).toEqual({ 'Lay on hands': 6 });
    drain(table, 'hero', 2);
    expect(usesOf(table, 'hero')).toEqual({ 'Lay on hands': 4 });
  });
});

test('negative levels lower a monk’s healing and stunning, and a bard’s music', () => {
  const table = scene({ monk: paper('Monk', 8), bard: paper('Bard', 2) });
  drain(table, 'monk', 2);
  drain(table, 'bard', 1);
  expect(usesOf(table, 'monk')).toEqual({ 'Stunning fist': 6, 'Wholeness of body': 12 });
  expect(table.get('monk').grantedPowers[0].save.dc).toBe('13 + wis');
  expect(usesOf(table, 'bard')).toEqual({ 'Inspire courage': 1 });
});

test('a monk who chose Improved Grapple has no stunning fist', () => {
  const monk = built(levels('Monk', 1, { feats: [{ name: 'Improved Grapple' }] }), { alignment: 'LN' });
  expect(usesOf(scene({ monk }), 'monk')).toEqual({});
});

test('a paper dwarven defender 3 has two defensive stances a day', () => {
  expect(usesOf(scene({ hero: paper('Dwarven Defender', 3) }), 'hero')).toEqual({ 'Defensive stance': 2 });
});

test('a paper monk 10 has lawful fists, though the sheet lists only magic', () => {
  const foe = { ...orc, defenses: { reduction: [{ amount: 10, bypass: [['lawful']] }] } };
  const fist = { name: 'Unarmed strike', bonus: 7, damage: '1d10' };
  const table = scene({ monk: paper('Monk', 10, { features: ['ki strike (magic)'], attacks: [fist] }), foe });
  table.dice(d20(10), d10(6));
  table.attack('monk', 'foe');
  expect(table.damageTo('foe')).toBe(6);
});

test('a beast’s rage is not a barbarian’s', () => {
  expect(usesOf(scene({ badger: { role: 'monster', features: ['rage'] } }), 'badger')).toEqual({});
});

test('a cleric 2 and paladin 5 turns as a cleric 4', () => {
  const classes = [
    { name: 'Cleric', level: 2 },
    { name: 'Paladin', level: 5 },
  ];
  const table = scene({ hero: { classes }, zombie: { role: 'monster', type: 'Undead', racialHitDice: 2 } });
  table.dice(d20(10), d6(1), d6(1));
  table.act('hero', 'turn-undead', 'zombie');
  expect(table.log).toContain('undead of up to 4 Hit Dice');
  expect(table.get('zombie').life).toBe('dead');
});

test('the service offers the Luck domain’s reroll until it is spent', () => {
  const table = scene({ priest: paper('Cleric', 1, { features: ['luck domain'] }) });
  expect(table.get('priest').reroll).toMatchObject({ label: 'Good fortune' });
  table.act('priest', 'good-fortune');
  expect(table.get('priest').reroll).toBeNull();
});
