import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/model/time';
import { d20, scene } from '../../support/scene';
import { bringBack, fighter, kill, levelOf, restoration, switchRule } from '../support';

const id = 'weakened-return';
const hero = fighter(5, { hp: 44, fort: 6, abilities: { con: 14 } });
const constitution = (table) => table.get('hero').figures.con;

function back(rules = { [id]: {} }, sheet = hero) {
  const table = scene({ rules, hero: sheet });
  kill(table, 'hero');
  bringBack(table, 'hero');
  return table;
}

test('Constitution 14 returns as 10 in place of the lost level, and hit points and Fortitude follow', () => {
  const table = back();
  expect(table.get('hero').figures).toMatchObject({ con: 10, maxHp: 34, fort: 4 });
  expect(levelOf(table, 'hero')).toBe(5);
  const book = back({});
  expect([constitution(book), levelOf(book, 'hero')]).toEqual([14, 4]);
});

test('a DC 15 save each day wins back three points, and never the fourth', () => {
  const table = back();
  table.dice(d20(10), d20(11), d20(11), d20(10));
  expect([1, 2, 3, 4, 5].map(() => (table.wait(DAY), constitution(table)))).toEqual([10, 11, 12, 13, 13]);
});

test('restoration does not hurry it', () => {
  const table = back();
  restoration(table, 'hero');
  expect(constitution(table)).toBe(10);
  expect(table.get('hero').badges).toContain('3 Con to regain');
});

test('Constitution 4 cannot return, and 5 can', () => {
  expect(() => back(undefined, fighter(5, { abilities: { con: 4 } }))).toThrow(/too little Constitution/);
  expect(constitution(back(undefined, fighter(5, { abilities: { con: 5 } })))).toBe(1);
});

test('it can add to the lost level', () => {
  const table = back({ [id]: { level: 'adds' } });
  expect([constitution(table), levelOf(table, 'hero')]).toEqual([10, 4]);
  expect(() => back({ [id]: { level: 'adds' } }, fighter(1, { abilities: { con: 6 } }))).toThrow(/lose 6 more/);
});

test('the loss, the lasting part, the DC and the interval are settings', () => {
  const table = back({ [id]: { loss: 6, forGood: 4, dc: 8, hours: 1 } });
  expect(constitution(table)).toBe(8);
  table.dice(d20(5), d20(5));
  table.wait(3 * HOUR);
  expect(constitution(table)).toBe(10);
});

test('a second death while weak costs four more, and only two are lost for good', () => {
  const table = back();
  kill(table, 'hero');
  table.wait(2 * DAY);
  bringBack(table, 'hero');
  expect(constitution(table)).toBe(6);
  table.dice(Array(6).fill(d20(20)));
  table.wait(10 * DAY);
  expect(constitution(table)).toBe(12);
});

test('the recovery runs its course after the rule is switched off', () => {
  const table = back();
  switchRule(table, id, false);
  table.dice(d20(20), d20(20), d20(20));
  table.wait(5 * DAY);
  expect(constitution(table)).toBe(13);
});
