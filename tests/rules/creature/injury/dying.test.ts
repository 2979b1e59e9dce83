import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/model/time';
import { d100, d20, d6, scene } from '../../../support/scene';

const classes = [{ name: 'Fighter', level: 3 }];
const attacks = [{ name: 'Club', bonus: 0, damage: '1d6' }];
const state = (table, key = 'hero') => [table.get(key).life, table.get(key).hp];

function fallen(hp, hero = {}, cast = {}) {
  const table = scene({ hero: { hp: 20, classes, attacks, ...hero }, ...cast });
  table.damage('hero', 20 - hp);
  return table;
}

test.each([
  [1, 'up'],
  [0, 'disabled'],
  [-1, 'dying'],
  [-9, 'dying'],
  [-10, 'dead'],
])('%i hp is %s', (hp, life) => {
  expect(fallen(hp).get('hero').life).toBe(life);
});

describe('dying', () => {
  test('each round is a hit point lost, until a roll of 10 or less', () => {
    const table = fallen(-3);
    table.dice(d100(11), d100(100), d100(10));
    table.wait(MINUTE);
    expect(state(table)).toEqual(['stable', -5]);
  });

  test('in a fight the roll comes on the creature’s own turn', () => {
    const table = scene({ hero: { hp: 5 }, orc: { role: 'monster' } });
    table.start({ orc: 15, hero: 10 });
    table.damage('hero', 14);
    table.dice(d100(50));
    table.next();
    expect(table.get('hero').death.cause).toBe('bleeding');
  });

  test('first aid takes a DC 15 Heal check, on which a natural 20 is just a number', () => {
    const table = fallen(-3, {}, { cleric: { skills: { heal: 4 } }, oaf: { skills: { heal: -6 } } });
    table.dice(d20(20), d20(10));
    table.act('oaf', 'first-aid', 'hero');
    table.act('cleric', 'first-aid', 'hero');
    expect(table.get('hero').life).toBe('dying');
    table.dice(d20(11));
    table.act('cleric', 'first-aid', 'hero');
    expect(table.get('hero')).toMatchObject({ life: 'stable', stable: { tended: true } });
  });

  test('a point of healing stabilizes, 0 hp wakes, and 1 hp is fully functional', () => {
    const table = fallen(-3);
    const after = (amount) => (table.heal('hero', amount), state(table));
    expect([1, 2, 1].map(after)).toEqual([
      ['stable', -2],
      ['disabled', 0],
      ['up', 1],
    ]);
  });

  test('an attack while disabled costs the hit point that starts the dying', () => {
    const table = fallen(0, {}, { orc: { role: 'monster' } });
    table.dice(d20(2));
    table.attack('hero', 'orc');
    expect(state(table)).toEqual(['dying', -1]);
  });

  test('Diehard stays up, disabled and not bleeding, until −10', () => {
    const table = fallen(-9, { feats: ['Diehard'] });
    table.wait(DAY);
    expect(state(table)).toEqual(['disabled', -9]);
    table.damage('hero', 1);
    expect(table.get('hero').life).toBe('dead');
  });

  test('ferocity fights on at no penalty, and still bleeds', () => {
    const table = fallen(-3, { role: 'monster', features: ['ferocity'] }, { orc: {} });
    table.dice(d20(15), d6(4), d100(50));
    table.attack('hero', 'orc');
    table.wait(1);
    expect(table.asked).toEqual([]);
    expect(table.get('hero')).toMatchObject({ life: 'dying', hp: -4, conditions: [] });
  });
});

describe('recovering', () => {
  test('tended: a roll each hour and no loss, and rest heals even the unconscious', () => {
    const table = fallen(-5);
    table.run('life.stabilize', { creature: 'hero' });
    table.dice(Array(8).fill(d100(11)));
    table.run('rest.take');
    expect(state(table)).toEqual(['stable', -2]);
    table.dice(d100(10));
    table.wait(3 * DAY);
    expect(state(table)).toEqual(['disabled', -2]);
  });

  test('untended: a hit point an hour, then one a day, until a roll of 10 or less lets rest heal', () => {
    const table = fallen(-2);
    table.dice(d100(1), d100(11), d100(11), d100(10));
    table.wait(1 + 3 * HOUR);
    expect(state(table)).toEqual(['disabled', -4]);
    table.dice(d100(11));
    table.run('rest.take', { kind: 'bed' });
    expect(state(table)).toEqual(['disabled', -5]);
    table.dice(d100(10));
    table.run('rest.take', { kind: 'bed' });
    expect(state(table)).toEqual(['up', 1]);
  });

  test('tending ends the daily loss', () => {
    const table = fallen(-2);
    table.dice(d100(1), d100(1));
    table.wait(1 + HOUR);
    table.run('life.stabilize', { creature: 'hero' });
    table.wait(5 * DAY);
    expect(state(table)).toEqual(['disabled', -2]);
  });

  test('nonlethal damage heals by a point a level each hour, and wakes the sleeper', () => {
    const table = fallen(10);
    table.damage('hero', 13, { nonlethal: true });
    table.wait(HOUR - 1);
    expect(table.get('hero').conditions).toContain('unconscious');
    table.wait(1);
    expect(table.get('hero')).toMatchObject({ nonlethal: 10, conditions: ['staggered'] });
    table.wait(DAY);
    expect(table.get('hero')).toMatchObject({ nonlethal: 0, hp: 10, timers: [] });
  });

  test('fast healing runs on outside a fight, nonlethal damage first', () => {
    const table = fallen(8, { defenses: { fastHealing: 3 } });
    table.damage('hero', 4, { nonlethal: true });
    table.wait(3);
    expect(table.get('hero')).toMatchObject({ nonlethal: 0, hp: 13 });
  });

  test('regeneration runs on outside a fight, and leaves burns alone', () => {
    const table = scene({ troll: { hp: 40, defenses: { regeneration: { amount: 5, bypass: [['fire']] } } } });
    table.damage('troll', 45, { damageType: 'slashing' });
    table.damage('troll', 4, { damageType: 'fire' });
    table.wait(4);
    expect(table.get('troll')).toMatchObject({ nonlethal: 25, hp: 36, conditions: [] });
  });
});

describe('sudden death', () => {
  test('50 damage at once calls for a DC 15 Fortitude save, and 49 does not', () => {
    const table = scene({ hero: { hp: 200, fort: 4 } });
    table.damage('hero', 49);
    table.dice(d20(11), d20(10));
    table.damage('hero', 50);
    expect(table.get('hero').life).toBe('up');
    table.damage('hero', 50);
    expect(table.get('hero').death.cause).toBe('massive damage');
  });

  test('a creature with no Constitution ignores massive damage and is destroyed at 0', () => {
    const table = scene({ hero: { type: 'Undead', abilities: { con: null } } });
    table.damage('hero', 99);
    expect(state(table)).toEqual(['up', 1]);
    table.damage('hero', 1);
    expect(table.get('hero')).toMatchObject({ life: 'dead', timers: [] });
  });

  test('Constitution 0 kills, and any other score at 0 leaves a creature helpless', () => {
    const table = scene({ hero: {} });
    table.run('ability.harm', { creature: 'hero', ability: 'wis', amount: '12' });
    expect(table.get('hero')).toMatchObject({ life: 'up', abilityDamage: { wis: 10 } });
    expect(table.get('hero').conditions).toContain('helpless');
    table.run('ability.harm', { creature: 'hero', ability: 'con', amount: '10' });
    expect(table.get('hero').life).toBe('dead');
    table.run('life.spare', { creature: 'hero' });
    expect(table.get('hero')).toMatchObject({ life: 'up', figures: { con: 1 } });
  });

  test('6 HD with Con 14 and 4 Constitution damage: 12 hit points and 2 Fortitude less', () => {
    const table = scene({ hero: { racialHitDice: 6, hp: 39, fort: 7, abilities: { con: 14 } } });
    table.damage('hero', 5);
    table.run('ability.harm', { creature: 'hero', ability: 'con', amount: '4' });
    expect(table.get('hero')).toMatchObject({ hp: 22, figures: { maxHp: 27, fort: 5 } });
  });
});
