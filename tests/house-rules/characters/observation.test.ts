import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { d20 } from '../../support/scene';
import { switchRule } from '../support';
import { budgets, problems, rollSkill, sheetOf, skillOf, withHero } from './support';

const on = ['observation'];
const alert = { feats: [{ name: 'Alertness' }] };
const senses = (table, key) => ['listen', 'search', 'spot'].map((skill) => skillOf(table, skill, key));

test('one Wisdom skill answers for Listen, Search and Spot', () => {
  const table = withHero(on, levels('Rogue', 1, { skills: { observation: 4 } }), { scores: { wis: 14, int: 18 } });
  expect(senses(table)).toEqual([6, 6, 6]);
  expect(sheetOf(table).skills).toEqual({ observation: 6 });
  expect(problems(table)).toEqual([]);
  table.dice(d20(10));
  rollSkill(table, 'search');
  expect(table.log).toContain('hero’s Observation check: 16.');
});

test('it is a class skill only where one of the three was', () => {
  expect(
    ['Barbarian', 'Fighter'].map((name) => budgets(withHero(on, levels(name)))[0].isClassSkill('observation')),
  ).toEqual([true, false]);
});

test('an elf’s keen senses count once', () => {
  const table = withHero(on, levels('Rogue', 1, { skills: { observation: 4 } }), { race: 'Elf' });
  expect(sheetOf(table).skills).toEqual({ observation: 6 });
  expect(senses(table)).toEqual([6, 6, 6]);
  expect(senses(withHero(on, levels('Fighter'), { race: 'Elf' }))).toEqual([2, 2, 2]);
});

test('the best old skill is used, and they come back without the rule', () => {
  const table = withHero(on, levels('Rogue', 1, { skills: { listen: 1, search: 4 } }));
  table.add('ogre', { role: 'monster', skills: { listen: -1, spot: -2 } });
  expect([senses(table), senses(table, 'ogre')]).toEqual([
    [4, 4, 4],
    [-1, -1, -1],
  ]);
  switchRule(table, 'observation', false);
  expect([senses(table), senses(table, 'ogre')]).toEqual([
    [1, 4, 0],
    [-1, 0, -2],
  ]);
});

test('Alertness gives +3 and +1 initiative, or as set', () => {
  const figures = (rules) => {
    const table = withHero(rules, levels('Fighter', 1, alert));
    return [skillOf(table, 'spot'), table.get('hero').figures.initiative];
  };
  expect([[], on, { observation: { alertness: 5, initiative: 2 } }].map(figures)).toEqual([
    [2, 0],
    [3, 1],
    [5, 2],
  ]);
});

test('a familiar in reach gives Alertness, which does not stack with the feat', () => {
  for (const first of [{}, alert]) {
    const table = withHero(on, levels('Wizard', 1, first));
    table.act('hero', 'familiar-near');
    expect(table.get('hero')).toMatchObject({
      figures: { 'skill:spot': 3, initiative: 1 },
      badges: ['Familiar in reach'],
    });
    table.act('hero', 'familiar-away');
    expect(table.get('hero').figures.initiative).toBe(first === alert ? 1 : 0);
  }
  expect(() => withHero(on).act('hero', 'familiar-near')).toThrow('not open');
});
