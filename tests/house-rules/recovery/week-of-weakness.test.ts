import { expect, test } from 'vitest';
import { DAY } from '#shared/model/time';
import { scene } from '../../support/scene';
import { bringBack, fighter, kill, levelOf, negativeLevels, restoration, switchRule } from '../support';

const id = 'week-of-weakness';
const hero = fighter(5, { abilities: { cha: 12 } });

function back(settings = {}, spell = 'raise-dead', sheet = hero) {
  const table = scene({ rules: { [id]: settings }, hero: sheet });
  kill(table, 'hero');
  table.reply('cha');
  bringBack(table, 'hero', spell);
  return table;
}

test('a negative level for seven days takes the place of the book’s lost level', () => {
  const table = back();
  restoration(table, 'hero');
  table.wait(7 * DAY - 1);
  expect([levelOf(table, 'hero'), negativeLevels(table, 'hero')]).toEqual([5, ['fixed']]);
  table.wait(1);
  expect([table.get('hero').figures.cha, negativeLevels(table, 'hero')]).toEqual([11, []]);

  const book = scene({ hero });
  kill(book, 'hero');
  bringBack(book, 'hero');
  expect([levelOf(book, 'hero'), book.get('hero').figures.cha]).toEqual([4, 12]);
});

test('Charisma 12 is 10 after two returns, with no second question', () => {
  const table = back();
  kill(table, 'hero');
  bringBack(table, 'hero');
  expect(table.get('hero').figures.cha).toBe(10);
  expect(table.asked).toHaveLength(1);
});

test('true resurrection spares only the negative level', () => {
  const table = back({}, 'true-resurrection');
  expect([table.get('hero').figures.cha, negativeLevels(table, 'hero')]).toEqual([11, []]);
});

test('true resurrection can spare both', () => {
  const table = scene({ rules: { [id]: { spared: 'both' } }, hero });
  kill(table, 'hero');
  bringBack(table, 'hero', 'true-resurrection');
  expect([table.get('hero').figures.cha, negativeLevels(table, 'hero'), table.asked]).toEqual([12, [], []]);
});

test('the negative level does not kill a 1st-level character with 4 hp', () => {
  expect(back({}, 'raise-dead', fighter(1, { hp: 4 })).get('hero')).toMatchObject({ life: 'up', hp: 1 });
});

test('one who died at Constitution 0 comes back alive', () => {
  const table = scene({ rules: [id], hero });
  const venom = { key: 'venom', name: 'Venom', outcomes: [{ kind: 'ability', ability: 'con', amount: '10' }] };
  table.use(null, venom, 'hero');
  table.reply('con');
  bringBack(table, 'hero');
  expect(table.get('hero')).toMatchObject({ life: 'up', figures: { con: 1 } });
});

test('the levels, the days and the points are settings', () => {
  const table = back({ levels: 2, days: 3, points: 4 });
  expect([table.get('hero').figures.cha, negativeLevels(table, 'hero')]).toEqual([8, ['fixed', 'fixed']]);
  table.wait(3 * DAY);
  expect(negativeLevels(table, 'hero')).toEqual([]);
});

test('the week runs its course after the rule is switched off', () => {
  const table = back();
  switchRule(table, id, false);
  table.wait(7 * DAY);
  expect([table.get('hero').figures.cha, negativeLevels(table, 'hero')]).toEqual([11, []]);
});
