import { expect, test } from 'vitest';
import { d8, d20, scene } from '../../../support/scene';

const bow = { name: 'Longbow', bonus: 11, damage: '1d8', range: 'ranged', multiplier: 3 };
const archer = { bab: 11, attacks: [bow], feats: ['Manyshot'] };

test('Manyshot’s three arrows share a roll at −6, and damage reduction meets each', () => {
  const table = scene({ archer, golem: { ac: 20, defenses: { reduction: [{ amount: 5, bypass: [] }] } } });
  table.dice(d20(14), d20(15), d8(8), d8(7), d8(2));
  table.attack('archer', 'golem', { switches: { manyshot: 3 } });
  table.attack('archer', 'golem', { switches: { manyshot: 3 } });
  expect(table.damageTo('golem')).toBe(5);
  expect(() => table.attack('archer', 'golem', { switches: { manyshot: 4 } })).toThrow('at most 3 arrows');
});

test('Deflect Arrows stops one hit a round', () => {
  const table = scene({ archer, monk: { feats: ['Deflect Arrows'] } });
  table.start({ monk: 20, archer: 10 });
  table.next();
  table.dice(d20(10), d20(10), d8(4), d20(2));
  table.fullAttack('archer', 'monk');
  expect(table.damageTo('monk')).toBe(4);
});

test('Whirlwind Attack makes one blow at the full bonus against each foe', () => {
  const attacks = [{ name: 'Longsword', bonus: 6, damage: '1d8' }];
  const table = scene({ hero: { bab: 6, attacks, feats: ['Whirlwind Attack'] }, one: {}, two: {} });
  table.dice(d20(4), d8(3), d20(4), d8(5));
  table.act('hero', 'whirlwind-attack', 'one', 'two');
  expect([table.damageTo('one'), table.damageTo('two')]).toEqual([3, 5]);
});

test('Cleave is made at the bonus of the blow that dropped the foe', () => {
  const attacks = [{ name: 'Longsword', bonus: 6, damage: '1d8' }];
  const table = scene({ hero: { bab: 6, attacks, feats: ['Cleave'] }, foe: {} });
  table.reply('#1');
  table.dice(d20(8));
  table.act('hero', 'cleave', 'foe');
  expect(table.log).toContain('misses foe: 9 against AC 10');
});
