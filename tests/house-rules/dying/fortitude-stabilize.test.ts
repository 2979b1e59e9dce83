import { expect, test } from 'vitest';
import { d20, d100, scene } from '../../support/scene';
import { switchRule } from '../support';

const id = 'fortitude-stabilize';

function dyingAt(hp, rules = { [id]: {} }) {
  const table = scene({ rules, hero: { fort: 4 }, medic: {} });
  table.setHp('hero', hp);
  return table;
}

test.each([
  [14, { hp: -8, life: 'stable' }],
  [13, { hp: -9, life: 'dying' }],
])('at −8 the DC is 18, so Fortitude +4 rolling %i ends %j', (roll, outcome) => {
  const table = dyingAt(-8);
  table.dice(d20(roll));
  table.wait(1);
  expect(table.get('hero')).toMatchObject(outcome);
});

test('by the book it is a percentage, until the rule is switched on', () => {
  const table = dyingAt(-2, {});
  table.dice(d100(11), d20(9));
  table.wait(1);
  switchRule(table, id, true);
  table.wait(1);
  expect(table.get('hero')).toMatchObject({ hp: -3, life: 'stable' });
});

test('a point of magical healing stabilizes', () => {
  const table = dyingAt(-8);
  table.heal('hero', 1);
  expect(table.get('hero').life).toBe('stable');
});

test.each([
  [{}, 15],
  [{ healDc: 18 }, 18],
])('with %j first aid is DC %i', (settings, dc) => {
  const table = dyingAt(-8, { [id]: settings });
  table.dice(d20(dc - 1), d20(dc));
  expect([1, 2].map(() => (table.act('medic', 'first-aid', 'hero'), table.get('hero').life))).toEqual([
    'dying',
    'stable',
  ]);
});

test('the DC and the loss are settings', () => {
  const table = dyingAt(-1, { [id]: { dc: 15, loss: 3 } });
  table.dice(d20(11), d20(15));
  table.wait(2);
  expect(table.get('hero')).toMatchObject({ hp: -4, life: 'stable' });
});
