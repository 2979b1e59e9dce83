import { describe, expect, test } from 'vitest';
import { monsters } from '#shared/content/monsters';
import { cast, effectsOn, spell } from '../../../support/casting';
import { d100, d20, d4, scene } from '../../../support/scene';

const suffer = (table, ...conditions) => {
  for (const condition of conditions) table.run('effect.condition', { creatures: ['hero'], condition, rounds: null });
  return table.get('hero');
};
const hero = {
  abilities: { str: 16, dex: 14 },
  ac: 12,
  touch: 12,
  initiative: 2,
  ref: 2,
  attacks: [{ name: 'Mace', bonus: 3, damage: '1d8+3' }],
};

describe('conditions', () => {
  // prettier-ignore
  test.each([
    // AC, attack, Reflex, initiative, speed
    ['blinded', [8, 3, 2, 2, 15]], ['cowering', [8, 3, 2, 2, 30]], ['dazed', [12, 3, 2, 2, 30]], ['dazzled', [12, 2, 2, 2, 30]],
    ['deafened', [12, 3, 2, -2, 30]], ['entangled', [10, 1, 0, 0, 15]], ['exhausted', [9, 0, -1, -1, 15]], ['fatigued', [11, 2, 1, 1, 30]],
    ['frightened', [12, 1, 0, 0, 30]], ['invisible', [12, 5, 2, 2, 30]], ['paralyzed', [5, -5, -5, -5, 30]], ['prone', [12, -1, 2, 2, 30]],
    ['shaken', [12, 1, 0, 0, 30]], ['sickened', [12, 1, 0, 0, 30]], ['stunned', [8, 3, 2, 2, 30]],
  ])('%s gives %j', (condition, expected) => {
    const { figures, attacks } = suffer(scene({ hero }), condition);
    expect([figures.ac, attacks[0].bonus, figures.ref, figures.initiative, figures.speed]).toEqual(expected);
  });

  test.each(['cowering', 'dazed', 'fascinated', 'nauseated', 'panicked', 'paralyzed', 'petrified', 'stunned'])(
    'the DM is warned before a creature that is %s casts',
    (condition) => {
      const table = scene({ hero });
      suffer(table, condition);
      table.use('hero', spell('shield'));
      expect(table.asked).toEqual([expect.stringContaining('cannot take a standard action')]);
    },
  );

  test.each([
    ['shaken', 'shaken', 'frightened'],
    ['shaken', 'frightened', 'panicked'],
    ['frightened', 'shaken', 'panicked'],
    ['fatigued', 'fatigued', 'exhausted'],
  ])('%s and then %s is %s', (first, second, worse) => {
    expect(suffer(scene({ hero }), first, second).conditions).toContain(worse);
  });

  test('the penalties of fear do not add up', () => {
    expect(suffer(scene({ hero }), 'shaken', 'shaken').figures.ref).toBe(0);
  });

  test.each([
    [10, 'attacks whoever confused it'],
    [11, 'acts normally'],
    [50, 'only babbles'],
    [70, 'flees'],
    [71, 'attacks the nearest'],
  ])('on %i the confused creature %s', (roll, conduct) => {
    const table = scene({ orc: {}, hero });
    table.start({ orc: 20, hero: 10 });
    suffer(table, 'confused');
    table.dice(d100(roll));
    table.next();
    expect(table.log).toContain(conduct);
  });
});

describe('effects over time', () => {
  function fight(cast = {}) {
    const table = scene({ wizard: {}, hero: { ...hero, ...cast } });
    table.start({ wizard: 20, hero: 10 });
    return table;
  }

  test('an acid arrow at 6th level burns for two more rounds', () => {
    const table = fight();
    table.dice([1, 1, 2, 2, 3, 3].map(d4));
    cast(table, spell('acid arrow', 6), 'hero');
    table.next(8);
    expect(table.damageTo('hero')).toBe(12);
  });

  test.each([0, 1, 2, 3])('it burns as often when the fight ends after %i turns, or there is none', (turns) => {
    for (const order of [{ hero: 20, mage: 10 }, { hero: 10, mage: 20 }, null]) {
      const table = scene({ hero: {}, mage: {} });
      if (order) table.start(order);
      if (order && table.active === 'hero') table.next();
      table.dice([1, 1, 2, 2, 3, 3].map(d4));
      cast(table, spell('acid arrow', 6), 'hero');
      if (order) table.next(turns);
      table.reply(...(order ? ['end'] : []));
      table.wait(100);
      expect(table.damageTo('hero')).toBe(12);
      expect(table.get('hero')).toMatchObject({ effects: [], timers: [] });
    }
  });

  test('the held save again on each of their turns, at the spell’s DC', () => {
    const table = fight();
    table.dice(d20(2), d20(16));
    cast(table, spell('hold person', 5, 17), 'hero');
    table.next(2);
    expect(table.get('hero').conditions).toContain('paralyzed');
    table.dice(d20(17));
    table.next();
    expect(table.get('hero').conditions).toEqual([]);
  });

  test('rage lasts 3 + the raised Constitution modifier, and its fatigue until the fight ends', () => {
    const table = fight({ classes: [{ name: 'Barbarian', level: 1 }], abilities: { con: 14 } });
    table.next();
    table.use('hero', table.get('hero').grantedPowers[0]);
    table.next(13);
    expect(effectsOn(table, 'hero')).toEqual(['Raging']);
    table.next();
    expect(effectsOn(table, 'hero')).toEqual(['Fatigued']);
    table.run('fight.end');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });

  test('invisibility ends with an attack', () => {
    const table = scene({ hero, orc: { ac: 30, flatFooted: 30 } });
    cast(table, spell('invisibility'), 'hero');
    table.dice(d20(2));
    table.attack('hero', 'orc');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });

  test('haste dispels slow and does nothing more', () => {
    const table = scene({ hero });
    table.dice(d20(2));
    cast(table, spell('slow'), 'hero');
    expect(table.get('hero').figures).toMatchObject({ speed: 15, ac: 11 });
    cast(table, spell('haste'), 'hero');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });
});

test('wild shape takes the animal’s body, keeps the druid’s skill and hit points, and can be taken back', () => {
  const druid = { ...hero, hp: 50, bab: 6, fort: 6, classes: [{ name: 'Druid', level: 8 }] };
  const table = scene({ druid });
  const before = table.get('druid').figures;
  const form = monsters.find(({ name }) => /brown bear|bear, brown/i.test(name));
  table.damage('druid', 20);
  table.run('power.use', { creature: 'druid', power: table.get('druid').grantedPowers[0], targets: [], form });
  const bear = table.get('druid');
  // A brown bear has Str 27, Dex 13 and Con 19, AC 15, and claws at +11 with a base attack bonus of +4.
  expect(bear).toMatchObject({
    size: 'Large',
    hp: 38,
    figures: { str: 27, ac: 15, fort: 10, ref: 1, grapple: 18, speed: 40 },
  });
  expect(bear.attacks[0]).toMatchObject({ bonus: 13, damage: '1d8+8' });
  table.run('effect.end', { creature: 'druid', effect: bear.effects[0].id });
  expect(table.get('druid').figures).toEqual(before);
});

test('a 5th-level paladin with Charisma 16 lays on hands for 15 points a day, in portions', () => {
  const table = scene({ paladin: { classes: [{ name: 'Paladin', level: 5 }], abilities: { cha: 16 } }, hero: {} });
  const hands = table.get('paladin').grantedPowers.find(({ name }) => name === 'Lay on hands');
  table.damage('hero', 30);
  table.reply(4);
  table.use('paladin', hands, 'hero');
  expect(table.damageTo('hero')).toBe(26);
  table.use('paladin', hands, 'hero');
  expect(table.damageTo('hero')).toBe(15);
  expect(table.asked).toEqual(['Lay on hands: points, of 15 left', 'Lay on hands: points, of 11 left']);
});
