import { expect, test } from 'vitest';
import { d20, scene } from '../../support/scene';
import { bringBack, fighter, kill } from '../support';

const id = 'groggy-recovery';
const hero = fighter(5, { casterLevel: 5, attacks: [{ name: 'Club', bonus: 5, damage: '1d6' }] });

function healedFrom(hp, rules) {
  const table = scene({ rules, hero, demon: { defenses: { spellResistance: 15 } } });
  table.setHp('hero', hp);
  table.heal('hero', 30);
  return table;
}
const form = (table) => [table.get('hero').conditions, table.get('hero').attacks[0].bonus];

test('getting up from dying is two rounds staggered at −2, and by the book nothing', () => {
  const table = healedFrom(-3, [id]);
  table.wait(1);
  expect(form(table)).toEqual([['staggered'], 3]);
  table.wait(1);
  expect(form(table)).toEqual([[], 5]);
  expect(form(healedFrom(-3, []))).toEqual([[], 5]);
});

test('it follows defeat, but neither being disabled nor being dead', () => {
  expect(form(healedFrom(-20, [id, 'defeated']))).toEqual([['staggered'], 3]);
  const table = healedFrom(0, [id]);
  kill(table, 'hero');
  bringBack(table, 'hero', 'true-resurrection');
  expect(form(table)).toEqual([[], 5]);
});

test('a caster level check takes the penalty', () => {
  const table = healedFrom(-3, [id]);
  const outcomes = [{ kind: 'damage', amount: '5', type: 'force' }];
  table.dice(d20(11));
  table.use('hero', { key: 'bolt', name: 'Bolt', origin: 'spell', spellResistance: true, outcomes }, 'demon');
  expect(table.damageTo('demon')).toBe(0);
});

test('the rounds and the penalty are settings', () => {
  const table = healedFrom(-3, { [id]: { rounds: 4, penalty: 5 } });
  table.wait(3);
  expect(form(table)).toEqual([['staggered'], 0]);
});
