import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { problems, sheetOf, withHero } from './support';

const ID = 'epic-advancement';
const GENERIC = 'High-level character';
const after20 = (rules, name, count) => withHero(rules, [...levels('Wizard', 20), ...levels(name, count)]);
const bases = (table) => ['bab', 'fort', 'will'].map((key) => sheetOf(table)[key]);

test('multiclassing goes on giving each class’s own bonuses', () => {
  expect(bases(after20([], 'Fighter', 4))).toEqual([12, 8, 14]);
  expect(bases(after20([ID], 'Fighter', 4))).toEqual([14, 10, 13]);
  expect(problems(after20([ID], 'Wizard', 1))).toEqual(['Wizard ends at 20 levels, so take another class.']);
});

test('pooling goes on past 20', () => {
  const table = withHero([ID, 'pooled-saves'], [...levels('Wizard', 20), ...levels('Cleric', 2)]);
  expect(sheetOf(table).will).toBe(13);
});

test('there is a warning from level 35, or as set', () => {
  const warnings = (rules, count) => problems(after20(rules, 'Fighter', count), 'note').length;
  expect([warnings([ID], 14), warnings([ID], 15), warnings({ [ID]: { warning: 21 } }, 1)]).toEqual([0, 1, 1]);
});

test('the generic class starts from the book’s epic bonuses, and is the only way past 20', () => {
  const rules = { [ID]: { way: 'generic' } };
  const table = after20(rules, GENERIC, 3);
  expect([bases(table), problems(table), problems(table, 'note')]).toEqual([[12, 7, 13], [], []]);
  expect(problems(after20(rules, 'Fighter', 1))).toHaveLength(1);
  expect(problems(withHero(rules, levels(GENERIC)))).toHaveLength(1);
});

test('its table is the DM’s to edit', () => {
  expect(bases(after20({ [ID]: { way: 'generic', attack: 'level', saves: 'floor(level / 3)' } }, GENERIC, 3))).toEqual([
    13, 7, 13,
  ]);
});
