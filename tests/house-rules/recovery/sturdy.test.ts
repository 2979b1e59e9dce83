import { expect, test } from 'vitest';
import { d20, scene } from '../../support/scene';
import { fighter, switchRule } from '../support';

const both = { sturdy: {}, 'action-points': {} };

function struck({ rules = both, feats = ['Sturdy'], range = 'melee', reply = [] }) {
  const ogre = { role: 'monster', attacks: [{ name: 'Club', bonus: 20, damage: '15', range }] };
  const table = scene({ rules, hero: fighter(3, { feats }), ogre });
  table.dice(d20(10));
  table.reply(...reply);
  table.attack('ogre', 'hero');
  return table;
}

test('taking it raises the level’s hit points to the die’s maximum, each time, while the rule is on', () => {
  const table = scene({ rules: ['sturdy'], hero: fighter(3, { hp: 20 }) });
  table.reply(10, 3, 10, 8);
  expect([1, 2].map(() => (table.act('hero', 'take-sturdy'), table.get('hero').figures.maxHp))).toEqual([27, 29]);
  expect(table.get('hero').sheet.feats).toEqual(['Sturdy', 'Sturdy']);
  switchRule(table, 'sturdy', false);
  expect(table.get('hero').figures.maxHp).toBe(20);
});

test('an action point halves a melee attack’s damage, and by default is kept', () => {
  expect(struck({ reply: ['yes'] }).get('hero')).toMatchObject({ wounds: 7, badges: ['Action points 2/3'] });
  expect(struck({}).get('hero')).toMatchObject({ wounds: 15, badges: ['Action points 3/3'] });
});

test.each([
  ['against a ranged attack', { range: 'ranged' }],
  ['without the feat', { feats: [] }],
  ['without action points', { rules: ['sturdy'] }],
  ['without the rule', { rules: ['action-points'] }],
])('nothing is offered %s', (_, options) => {
  const table = struck(options);
  expect([table.damageTo('hero'), table.asked]).toEqual([15, []]);
});

test('the share of the damage is a setting', () => {
  expect(struck({ rules: { ...both, sturdy: { percent: 20 } }, reply: ['yes'] }).damageTo('hero')).toBe(3);
});
