import { expect, test } from 'vitest';
import { spell, times } from '../../support/casting';
import { equip } from '../../support/gear';
import { d20, d6, scene } from '../../support/scene';

test('a maximized and empowered 10d6 that rolls 30 deals 75, once, and uses the component up', () => {
  const table = scene({ rules: ['special-components'], orla: { casterLevel: 10 }, ogre: { role: 'monster', hp: 300 } });
  equip(table, 'orla', 'Giant bat guano');
  table.reply('maximize', 'empower', '#1');
  table.act('orla', 'special-component');
  table.dice(d20(2), times(10, d6(3)), d20(20));
  table.use('orla', spell('fireball', 10), 'ogre');
  expect(table.damageTo('ogre')).toBe(75);
  expect(table.get('orla').gear).toEqual([]);
  table.dice(d20(2), times(10, d6(3)));
  table.use('orla', spell('fireball', 10), 'ogre');
  expect(table.damageTo('ogre')).toBe(105);
});

test('it is not on offer without the rule', () => {
  expect(() => scene({ orla: { casterLevel: 10 } }).act('orla', 'special-component')).toThrow();
});
