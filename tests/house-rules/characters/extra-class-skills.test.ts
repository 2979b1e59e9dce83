import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { switchRule } from '../support';
import { budgets, mixIn, problems, sheetOf, withHero } from './support';

const SKILLS = [
  'sense motive',
  'diplomacy',
  'intimidate',
  'perform (sing)',
  'use magic device',
  'listen',
  'search',
  'spot',
  'knowledge (undead)',
];
const classSkills = (table) => SKILLS.filter(budgets(table)[0].isClassSkill);
const of = (rules, name) => classSkills(withHero(rules, levels(name)));

test('each preset adds only its own skills', () => {
  expect(of([], 'Cleric')).toEqual(['diplomacy']);
  expect(of('deaths-door', 'Cleric')).toEqual(['sense motive', 'diplomacy']);
  expect(of('death-number', 'Sorcerer')).toEqual(['diplomacy', 'intimidate', 'perform (sing)', 'use magic device']);
  expect(of('second-chances', 'Sorcerer')).toEqual(['listen', 'search', 'spot']);
  expect(of('high-stakes', 'Cleric')).toEqual(['diplomacy', 'knowledge (undead)']);
  for (const name of ['Paladin', 'Wizard']) expect(of('high-stakes', name)).toContain('knowledge (undead)');
  expect(of('high-stakes', 'Fighter')).toEqual(['intimidate']);
});

test('mixed presets keep both parts', () => {
  const table = withHero('second-chances', levels('Cleric'));
  mixIn(table, 'deaths-door');
  expect(classSkills(table)).toEqual(['sense motive', 'diplomacy', 'listen', 'search', 'spot']);
});

test('the lists are settings', () => {
  const rules = {
    'extra-class-skills': { cleric: 'spot', sorcerer: '', everyone: ' Listen ;', undeadClasses: 'sorcerer' },
  };
  expect(of(rules, 'Cleric')).toEqual(['diplomacy', 'listen', 'spot']);
  expect(of(rules, 'Sorcerer')).toEqual(['listen', 'knowledge (undead)']);
});

test('ranks outlast the rule', () => {
  const table = withHero(['extra-class-skills'], levels('Fighter', 1, { skills: { spot: 4 } }));
  expect(problems(table)).toEqual([]);
  switchRule(table, 'extra-class-skills', false);
  expect(problems(table)).toEqual(['Spot can have at most 2 ranks at level 1.']);
  expect(sheetOf(table).skills.spot).toBe(4);
});

test('each sheet’s part has its own switch', () => {
  const only = (social, senses) => of({ 'extra-class-skills': { social, senses, undead: false } }, 'Cleric');
  expect(only(true, false)).toEqual(['sense motive', 'diplomacy']);
  expect(only(false, true)).toEqual(['diplomacy', 'listen', 'search', 'spot']);
});
