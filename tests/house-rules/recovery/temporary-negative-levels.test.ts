import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/model/time';
import { d20, scene } from '../../support/scene';
import { drain, fighter, levelOf, negativeLevels, stored, switchRule } from '../support';

const id = 'temporary-negative-levels';
const rules = [id];
const left = (table) => negativeLevels(table, 'hero').length;

test('a 4 HD attacker with Charisma 15 sets DC 14', () => {
  const table = scene({ rules, hero: fighter(5), wight: { racialHitDice: 4, abilities: { cha: 15 } } });
  const touch = { key: 'drain', name: 'Energy drain', outcomes: [{ kind: 'negative-levels', amount: '1' }] };
  table.use('wight', touch, 'hero');
  table.dice(d20(14), d20(15));
  table.wait(DAY);
  expect([left(table), levelOf(table, 'hero')]).toEqual([1, 5]);
  table.wait(DAY);
  expect([left(table), levelOf(table, 'hero')]).toEqual([0, 5]);
});

test('three levels take three days, where the book settles all three in one', () => {
  const table = scene({ rules, hero: fighter(5) });
  drain(table, 'hero', 3);
  table.dice(d20(20), d20(20), d20(20));
  expect([1, 2, 3].map(() => (table.wait(DAY), left(table)))).toEqual([2, 1, 0]);

  const book = scene({ hero: fighter(5) });
  drain(book, 'hero', 3);
  book.dice(d20(20), d20(20), d20(20));
  book.wait(DAY);
  expect(left(book)).toBe(0);
});

test('the oldest goes first at its own DC, and a later drain brings no second save that day', () => {
  const table = scene({ rules, hero: fighter(5) });
  drain(table, 'hero', 1, 18);
  table.wait(3 * HOUR);
  drain(table, 'hero', 1, 11);
  table.dice(d20(19));
  table.wait(44 * HOUR);
  expect(left(table)).toBe(2);
  table.dice(d20(20));
  table.wait(HOUR);
  expect(stored(table, 'hero').negativeLevels).toMatchObject([{ dc: 11 }]);
});

const veteran = fighter(6, { casterLevel: 3, attacks: [{ name: 'Sword', bonus: 6, damage: '1d8' }] });

test('each takes 1 from base attack, saves and caster level, and no hit points', () => {
  const table = scene({ rules, hero: veteran });
  drain(table, 'hero');
  expect(table.get('hero').figures).toMatchObject({ bab: 5, will: -1, casterLevel: 2, grapple: 5, maxHp: 100 });
  switchRule(table, id, false);
  expect(table.get('hero').figures).toMatchObject({ bab: 6, will: -1, casterLevel: 2, grapple: 5, maxHp: 95 });
});

test('+6/+1 becomes a single attack at +5', () => {
  const table = scene({ rules, hero: veteran, foe: { ac: 30 } });
  drain(table, 'hero');
  table.dice(d20(10));
  table.fullAttack('hero', 'foe');
  expect(table.log).toContain('misses foe: 15');
});

test('a count equal to the level still kills', () => {
  const table = scene({ rules, hero: fighter(2) });
  drain(table, 'hero', 2);
  expect(table.get('hero').life).toBe('dead');
});

test.each([6, 48])('saves can come every %i hours, with other penalties', (hours) => {
  const table = scene({ rules: { [id]: { hours, penalty: 2, hp: 3 } }, hero: veteran });
  drain(table, 'hero');
  expect(table.get('hero').figures).toMatchObject({ bab: 4, will: -2, maxHp: 97 });
  table.wait(hours * HOUR - 1);
  table.dice(d20(20));
  table.wait(1);
  expect(left(table)).toBe(0);
});

test('switched on while saves are pending, it spreads them over days', () => {
  const table = scene({ hero: fighter(5) });
  drain(table, 'hero', 2);
  table.wait(20 * HOUR);
  switchRule(table, id, true);
  table.dice(d20(2));
  table.wait(4 * HOUR);
  expect([left(table), levelOf(table, 'hero')]).toEqual([2, 5]);
});

test('switched off, the next save is the book’s', () => {
  const table = scene({ rules, hero: fighter(5) });
  drain(table, 'hero');
  switchRule(table, id, false);
  table.dice(d20(2));
  table.wait(DAY);
  expect([left(table), levelOf(table, 'hero')]).toEqual([0, 4]);
});
