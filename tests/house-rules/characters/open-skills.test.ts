import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { d20 } from '../../support/scene';
import { budgets, rollSkill, withHero } from './support';

const spotter = (rules) => budgets(withHero(rules, levels('Fighter', 1, { skills: { spot: 2 } })))[0];

test('a cross-class rank costs 1, or as set, and the limit stays', () => {
  expect([[], ['open-skills'], { 'open-skills': { cost: 3 } }].map((rules) => spotter(rules).spent)).toEqual([4, 2, 6]);
  expect(spotter(['open-skills']).most('spot')).toBe(2);
});

test.each([[[]], [{ 'open-skills': { untrained: false } }]])(
  'under %j an untrained rogue cannot open a lock',
  (rules) => {
    const table = withHero(rules, levels('Rogue'));
    rollSkill(table, 'open lock', 10);
    expect(table.log).toContain('hero is untrained, and fails.');
  },
);

test('a class skill can be tried untrained, and no other', () => {
  const table = withHero(['open-skills'], levels('Rogue'), { scores: { dex: 14 } });
  table.dice(d20(8));
  rollSkill(table, 'open lock', 10);
  expect(table.log).toContain('hero makes the Open Lock check: 10 against DC 10.');
  rollSkill(table, 'spellcraft', 10);
  expect(table.log).toContain('hero is untrained, and fails.');
});

test('by the book, anyone tries common knowledge, and a sheet of totals tries anything', () => {
  const table = withHero([]);
  table.add('sage', {});
  table.dice(d20(10), d20(15));
  rollSkill(table, 'knowledge (arcana)', 10);
  rollSkill(table, 'spellcraft', 15, 'sage');
  expect(table.log).not.toContain('untrained');
});
