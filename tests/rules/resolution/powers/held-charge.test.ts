import { expect, test } from 'vitest';
import { claw, dummy } from '../../../support/arms';
import { effectsOn, spell } from '../../../support/casting';
import { d6, d8, d20, scene } from '../../../support/scene';

function missed(name = 'shocking grasp') {
  const table = scene({ mage: { attacks: [claw()] }, orc: dummy() });
  table.dice(d20(2));
  table.use('mage', spell(name, 2), 'orc');
  return table;
}

test('a touch that misses is held until one lands, at the caster level of the casting', () => {
  const table = missed();
  table.dice(d20(3));
  table.act('mage', 'touch-with-charge', 'orc');
  expect(effectsOn(table, 'mage')).toEqual(['Holding shocking grasp']);
  table.dice(d20(12), d6(4), d6(5));
  table.act('mage', 'touch-with-charge', 'orc');
  expect([table.damageTo('orc'), effectsOn(table, 'mage')]).toEqual([9, []]);
});

test('a harmful charge is never turned on its holder for want of a target', () => {
  expect(() => missed().act('mage', 'touch-with-charge', 'mage')).toThrow('Select whom mage touches');
});

test('a natural weapon delivers it on top of its own damage', () => {
  const table = missed();
  table.dice(d20(12), d6(1), d6(4), d6(5));
  table.attack('mage', 'orc');
  expect([table.damageTo('orc'), effectsOn(table, 'mage')]).toEqual([10, []]);
});

test('another spell lets it go, and a ray that misses is simply lost', () => {
  const table = missed();
  table.dice(d20(2));
  table.use('mage', spell('ray of frost'), 'orc');
  expect(effectsOn(table, 'mage')).toEqual([]);
});

test('chill touch is good for a touch a level, at the same DC', () => {
  const table = missed('chill touch');
  expect(effectsOn(table, 'mage')).toEqual(['Holding chill touch ×2']);
  for (const left of [['Holding chill touch'], []]) {
    table.dice(d20(15), d20(15), d6(3));
    table.act('mage', 'touch-with-charge', 'orc');
    expect(effectsOn(table, 'mage')).toEqual(left);
  }
  expect(table.log.match(/against DC 15/g)).toHaveLength(2);
});

test('a cure that missed the undead can still heal a friend, with no roll', () => {
  const table = scene({ priest: {}, friend: {}, ghoul: dummy({ type: 'Undead' }) });
  table.damage('friend', 20);
  table.dice(d20(2), d8(5));
  table.use('priest', spell('cure light wounds', 3), 'ghoul');
  table.act('priest', 'touch-with-charge', 'friend');
  expect([table.damageTo('friend'), effectsOn(table, 'priest')]).toEqual([12, []]);
});
