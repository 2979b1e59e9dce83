import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { switchRule } from '../support';
import { mixIn, problems, scoresOf, sheetOf, withHero } from './support';

const ID = 'custom-races';
const of = (rules, race, more = {}) => withHero(rules, levels('Fighter'), { race, ...more });
const adjustments = (table) => scoresOf(table).map((score) => score - 10);

test.each([
  ['by-the-book', 'Dwarf', [0, 0, 2, 0, 0, -2]],
  ['second-chances', 'Dwarf', [0, 0, 2, 0, 0, -2]],
  ['high-stakes', 'Gray elf', [-1, 0, 0, 1, 0, 0]],
  ['high-stakes', 'Wood elf', [0, 1, -1, 0, 0, 0]],
  ['high-stakes', 'Elf', [0, 2, -2, 0, 0, 0]],
  ['high-stakes', 'Halfling', [-2, 2, 0, 0, 0, 0]],
  ['high-stakes', 'Gnome', [-2, 1, 0, 1, 0, 0]],
  ['high-stakes', 'Dwarf', [0, -1, 2, 0, 0, -1]],
  ['fair-multiclass', 'Orc', [4, 0, 0, -2, -2, -2]],
  ['fair-multiclass', 'Dwarf', [0, 0, 2, 0, 0, -2]],
  ['young-lords', 'Dwarf', [0, 0, 2, 0, 2, -2]],
  ['young-lords', 'Elf', [0, 2, -2, 2, 0, 0]],
  ['young-lords', 'Gnome', [-2, 0, 0, 2, 0, 2]],
  ['young-lords', 'Half-orc', [2, 0, 2, -2, 0, 0]],
  ['young-lords', 'Halfling', [-2, 2, 0, 0, 0, 2]],
  ['young-lords', 'Gray elf', [-2, 2, -2, 2, 0, 0]],
])('under %s, %s adjusts scores by %j', (preset, race, expected) => {
  expect(adjustments(of(preset, race))).toEqual(expected);
});

test('a half-elf raises two scores by 1, and a human one by 2', () => {
  const racialChoices = ['dex', 'cha'];
  expect(adjustments(of('young-lords', 'Half-elf', { racialChoices }))).toEqual([0, 1, 0, 0, 0, 1]);
  expect(adjustments(of('young-lords', 'Human', { racialChoices }))).toEqual([0, 2, 0, 0, 0, 0]);
});

test.each(['Halfling', 'Gnome'])('a modest %s cannot reach Strength 15', (race) => {
  const career = [...levels('Fighter', 3), ...levels('Fighter', 1, { ability: 'str' })];
  const strength = (preset) => sheetOf(withHero(preset, career, { race, scores: { str: 16 } })).abilities.str;
  expect([strength('by-the-book'), strength('high-stakes')]).toEqual([15, 14]);
});

test('the orc is flagged until the DM has written it', () => {
  const table = of('fair-multiclass', 'Orc');
  expect(problems(table, 'note')).toContain('This is the book’s orc until the DM edits the race.');
  table.run('content.put', { content: { races: [{ name: 'Orc', adjustments: { str: 2 } }] } });
  expect(adjustments(table)).toEqual([2, 0, 0, 0, 0, 0]);
  expect(problems(table, 'note').join()).not.toMatch(/orc/);
});

test('mixed presets keep both parts, and the DM picks where they meet', () => {
  const table = of('high-stakes', 'Dwarf');
  mixIn(table, 'young-lords');
  const { settings } = table.state.rules[ID];
  expect(settings).toMatchObject({ modest: true, heroic: true, orc: false });
  expect(adjustments(table)).toEqual([0, 0, 2, 0, 2, -2]);
  switchRule(table, ID, true, { ...settings, dwarf: 'modest' });
  expect(adjustments(table)).toEqual([0, -1, 2, 0, 0, -1]);
});

test('a race that goes with the rule is still the character’s, and comes back with it', () => {
  const table = of([ID], 'Gray elf');
  switchRule(table, ID, false);
  expect(sheetOf(table).race).toBe('Gray elf');
  switchRule(table, ID, true);
  expect(adjustments(table)).toEqual([-1, 0, 0, 1, 0, 0]);
});

test.each([
  ['greyElf', 'Gray elf'],
  ['woodElf', 'Wood elf'],
  ['modestDwarf', 'Dwarf'],
  ['modestGnome', 'Gnome'],
  ['heroicDwarf', 'Dwarf'],
  ['heroicElf', 'Elf'],
  ['heroicGnome', 'Gnome'],
  ['heroicHalfOrc', 'Half-orc'],
  ['heroicHalfling', 'Halfling'],
])('%s is a setting', (key, race) => {
  const pick = key.startsWith('modest') ? 'modest' : 'heroic';
  expect(adjustments(of({ [ID]: { [key]: [1, 2, 3, 4, 5, 6], dwarf: pick, gnome: pick } }, race))).toEqual([
    1, 2, 3, 4, 5, 6,
  ]);
});

test('the limits and the free increases are settings', () => {
  const settings = { gnome: 'modest', halfling: 'modest', gnomeStrength: 12, halflingStrength: 13 };
  const rules = { [ID]: { ...settings, humanBonus: 1, humanScores: 2, halfElfBonus: 3, halfElfScores: 1 } };
  const more = { scores: { str: 18 }, racialChoices: ['dex', 'con'] };
  expect(['Gnome', 'Halfling', 'Human', 'Half-elf'].map((race) => scoresOf(of(rules, race, more)).slice(0, 3))).toEqual(
    [
      [12, 11, 10],
      [13, 12, 10],
      [18, 11, 11],
      [18, 13, 10],
    ],
  );
});
