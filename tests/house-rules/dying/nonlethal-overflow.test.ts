import { expect, test } from 'vitest';
import { scene } from '../../support/scene';

const rules = ['nonlethal-overflow'];

function beaten(options, ...blows) {
  const table = scene({ hero: { hp: 10 }, ...options });
  for (const blow of blows) table.damage('hero', blow, { nonlethal: true, damageType: 'bludgeoning' });
  const { hp, nonlethal, life } = table.get('hero');
  return { hp, nonlethal, life };
}

test('10 hp with 7 nonlethal and 8 more is 10 nonlethal and 5 hp', () => {
  expect(beaten({ rules }, 7, 8)).toMatchObject({ hp: 5, nonlethal: 10 });
  expect(beaten({}, 7, 8)).toMatchObject({ hp: 10, nonlethal: 15 });
});

test('up to the line nothing overflows, and past it everything does, to the death', () => {
  expect(beaten({ rules }, 7, 3)).toMatchObject({ hp: 10, nonlethal: 10 });
  expect(beaten({ rules }, 10, 20)).toMatchObject({ hp: -10, life: 'dead' });
});

test('damage that regeneration made nonlethal never overflows', () => {
  const table = scene({ rules, troll: { hp: 10, defenses: { regeneration: { amount: 5, bypass: [['fire']] } } } });
  table.damage('troll', 25, { damageType: 'slashing' });
  expect(table.get('troll')).toMatchObject({ hp: 10, nonlethal: 25 });
});

test('a creature immune to nonlethal damage takes no overflow', () => {
  expect(beaten({ rules, hero: { hp: 10, type: 'Undead', abilities: { con: null } } }, 30).hp).toBe(10);
});
