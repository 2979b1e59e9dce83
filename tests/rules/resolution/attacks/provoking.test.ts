import { expect, test } from 'vitest';
import { afflict, dummy, longbow, longsword } from '../../../support/arms';
import { spell } from '../../../support/casting';
import { d4, d8, d20, scene } from '../../../support/scene';

const missile = spell('magic missile', 1);

/** The orc has swung at the mage and missed, and the mage is up. The goblin has stayed away. */
function melee(mage = {}) {
  const foe = dummy({ attacks: [longsword()] });
  const table = scene({ mage: { skills: { concentration: 5 }, attacks: [longbow()], ...mage }, orc: foe, goblin: foe });
  table.start({ goblin: 20, orc: 15, mage: 10 });
  table.next();
  table.dice(d20(2));
  table.attack('orc', 'mage');
  table.next();
  return table;
}

const cast = (table, switches, power = missile) =>
  table.run('power.use', { creature: 'mage', power, targets: ['goblin'], switches });

test('a plain cast asks nothing, and names the foe that may be in reach', () => {
  const table = melee();
  table.dice(d4(3));
  cast(table, {});
  expect(table.asked).toEqual([]);
  expect(table.log).toContain('Still in reach of orc?');
});

test('the reminder lapses once a round has gone by without a blow', () => {
  const table = melee();
  table.next(6);
  table.dice(d4(3));
  cast(table, {});
  expect(table.log).not.toContain('Still in reach');
});

test.each([
  [11, 4],
  [10, 0],
])('on the defensive a 1st-level spell is DC 16: %i + 5 deals %i', (die, damage) => {
  const table = melee();
  table.dice(d20(die), damage ? [d4(3)] : []);
  cast(table, { threatened: 1 });
  expect([table.damageTo('goblin'), table.damageTo('mage')]).toEqual([damage, 0]);
});

test.each([
  [12, 4],
  [11, 0],
])('6 damage from an attack of opportunity is DC 10 + 6 + 1: %i + 5 deals %i', (die, damage) => {
  const table = melee();
  table.reply('provoke', table.id('orc'), 'nobody');
  table.dice(d20(15), d8(6), d20(die), damage ? [d4(3)] : []);
  cast(table, { threatened: 1 });
  expect([table.damageTo('goblin'), table.damageTo('mage')]).toEqual([damage, 6]);
});

test('each wound is a check of its own, and a miss is none', () => {
  const table = melee();
  table.reply('provoke', table.id('orc'), table.id('goblin'));
  table.dice(d20(15), d8(6), d20(15), d8(2), d20(12), d20(8), d4(3));
  cast(table, { threatened: 1 });
  expect(table.log).toMatch(/DC 17[^]*DC 13/);
  expect(table.damageTo('goblin')).toBe(4);
});

test('a caster who is struck down loses the spell with no check', () => {
  const table = melee({ hp: 3 });
  table.reply('provoke');
  table.dice(d20(15), d8(6));
  cast(table, { threatened: 1 });
  expect([table.get('mage').life, table.damageTo('goblin')]).toEqual(['dying', 0]);
});

test('a quickened spell provokes nothing, and a second in the round draws an objection', () => {
  const table = melee();
  const quickened = { threatened: 1, 'cast defensively': 1, quicken: 1 };
  table.dice(d4(1), d4(1), d4(1));
  cast(table, quickened);
  expect(table.asked).toEqual([]);
  cast(table, quickened);
  expect(table.asked).toEqual([expect.stringContaining('has cast a quickened spell this round')]);
  table.next(3);
  cast(table, quickened);
  expect(table.asked).toHaveLength(1);
});

test('a potion provokes and needs no concentration; a supernatural power does neither', () => {
  const table = melee();
  const power = (origin) => ({
    key: 'sip',
    name: 'Sip',
    origin,
    aim: 'self',
    outcomes: [{ kind: 'heal', amount: '4' }],
  });
  cast(table, { threatened: 1 }, power('supernatural'));
  expect(table.asked).toEqual([]);
  table.dice(d20(15), d8(6));
  cast(table, { threatened: 1 }, power('potion'));
  expect(table.damageTo('mage')).toBe(2);
});

test('a threatened archer is struck before the shot, and from the foe’s allowance', () => {
  const table = melee();
  table.dice(d20(15), d8(6), d20(2), d20(2));
  table.attack('mage', 'goblin', { switches: { threatened: 1 } });
  table.reply('nobody');
  table.attack('mage', 'goblin', { switches: { threatened: 1 } });
  expect(table.damageTo('mage')).toBe(6);
});

test('whoever stands up is struck while still prone', () => {
  const table = melee();
  afflict(table, 'mage', 'prone');
  table.dice(d20(2), d8(3));
  table.act('mage', 'stand-up');
  expect(table.log).toContain('7 against AC 6');
  expect(table.get('mage').conditions).toEqual([]);
});

test('nobody makes an attack of opportunity on the unseen', () => {
  const table = melee();
  afflict(table, 'mage', 'prone');
  afflict(table, 'mage', 'invisible');
  table.act('mage', 'stand-up');
  expect(table.asked).toEqual([]);
});

test('a fist from the sheet provokes its armed target', () => {
  const table = melee({ attacks: [{ name: 'Unarmed strike', bonus: 0, damage: '1d3' }] });
  table.dice(d20(15), d8(6), d20(2));
  table.attack('mage', 'orc');
  expect(table.damageTo('mage')).toBe(6);
});
