import { expect, test } from 'vitest';
import { built, levels } from '../../support/builds';
import { scene } from '../../support/scene';
import { switchRule } from '../support';
import { budgets, mixIn, problems, sheetOf, withHero } from './support';

const ID = 'class-changes';
const only = (part, more = {}) => ({ [ID]: { versatile: false, vetted: false, hardy: false, [part]: true, ...more } });
const firstHp = (rules) => ['Rogue', 'Sorcerer', 'Wizard'].map((name) => sheetOf(withHero(rules, levels(name))).hp);
const returning = (name) => [...levels(name), ...levels('Fighter'), ...levels(name)];

test('bards and rangers have 6 skill points, or as set', () => {
  const points = (rules) =>
    ['Bard', 'Ranger'].map((name) => budgets(withHero(rules, levels(name, 2), { race: 'Elf' }))[1].points.total);
  expect(points(only('versatile'))).toEqual([6, 6]);
  expect(points(only('versatile', { bardPoints: 8, rangerPoints: 4 }))).toEqual([8, 4]);
});

test.each(['Monk', 'Paladin'])('a %s multiclasses freely', (name) => {
  expect(problems(withHero([], returning(name)))).toEqual([expect.stringMatching(/cannot return/)]);
  expect(problems(withHero(only('versatile'), returning(name)))).toEqual([]);
});

test('listed and evil classes are forbidden, and a prestige class needs approval', () => {
  const judged = (rules, className) => {
    const table = withHero(rules);
    const classes = [
      { name: 'Reaver', alignments: ['NE', 'CE'] },
      { name: 'Duelist', kind: 'prestige' },
    ];
    table.run('content.put', { content: { classes } });
    table.run('build.levelUp', { creature: 'hero', level: { className, hitPoints: 1 }, allow: true });
    return problems(table);
  };
  expect(judged(only('vetted'), 'Lasher')).toEqual(['Lasher is forbidden at this table.']);
  expect(judged(only('vetted'), 'Reaver')).toEqual(['Reaver is forbidden at this table.']);
  expect(judged(only('vetted'), 'Duelist')).toEqual(['Duelist needs the DM’s approval.']);
  expect(judged(only('vetted', { forbidden: 'bard' }), 'Bard')).toEqual(['Bard is forbidden at this table.']);
  expect(judged(only('hardy'), 'Duelist')).toEqual([]);
});

test('a ranger who gains spells is told that the table is the DM’s to enter', () => {
  expect(problems(withHero(only('vetted'), levels('Ranger', 4)), 'note')).toEqual([
    expect.stringMatching(/ranger’s spells/),
  ]);
  expect(problems(withHero(only('vetted'), levels('Ranger', 3)), 'note')).toEqual([]);
});

test('rogues have a d8, and sorcerers and wizards a d6, or as set', () => {
  expect(firstHp([])).toEqual([6, 4, 4]);
  expect(firstHp(only('hardy'))).toEqual([8, 6, 6]);
  expect(firstHp(only('hardy', { rogueDie: 10, sorcererDie: 8, wizardDie: 4 }))).toEqual([10, 8, 4]);
});

test('there are no new monks, but an old one keeps its levels', () => {
  expect(() => scene({ rules: only('hardy'), hero: built(levels('Monk')) })).toThrow('This world has no monks.');
  const table = withHero([], levels('Monk', 2));
  switchRule(table, ID, true);
  expect(sheetOf(table).classes).toEqual([{ name: 'Monk', level: 2 }]);
  expect(problems(table)).toEqual(['This world has no monks.']);
  switchRule(table, ID, true, { monk: 'free' });
  expect(problems(table)).toEqual([]);
});

test('each preset has only its own part, and mixing keeps both', () => {
  const parts = ({ state }) => Object.entries(state.rules[ID].settings).flatMap(([key, on]) => (on ? key : []));
  expect(['second-chances', 'high-stakes', 'young-lords'].map((preset) => parts(scene({ preset })))).toEqual([
    ['versatile'],
    ['vetted'],
    ['hardy'],
  ]);
  const table = scene({ preset: 'second-chances' });
  mixIn(table, 'young-lords');
  expect(parts(table)).toEqual(['versatile', 'hardy']);
});

test.each(['8: 1; 9: 2; 12: 2, 1', '12: 2/1\n8:1\n9 : 2'])('the ranger casts by the DM’s table %j', (rangerSpells) => {
  const slots = (rules, level) =>
    sheetOf(withHero(rules, levels('Ranger', level), { scores: { wis: 11 } })).spellcasting[0].slots;
  expect([7, 8, 11].map((level) => slots(only('vetted', { rangerSpells }), level))).toEqual([[], [0, 1], [0, 2]]);
  expect(slots(only('vetted'), 7)).toEqual([0, 1]);
});
