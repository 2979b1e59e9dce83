import { expect, test } from 'vitest';
import { classPowers, hazards, potions, spellNamed, allSpells, thrownItems } from '#shared/content/spells';
import { average } from '#shared/formula/evaluate';
import { cast, spell } from '../../support/casting';
import { scene } from '../../support/scene';

const everything = [...allSpells(), ...classPowers, ...potions, ...thrownItems, ...hazards];

test('there are at least 120, each under a key of its own', () => {
  expect(new Set(everything.map(({ key }) => key)).size).toBe(everything.length);
  expect(everything.length).toBeGreaterThanOrEqual(120);
});

// prettier-ignore
test.each([
  ['fireball', 5, '5d6'], ['fireball', 15, '10d6'], ['burning hands', 9, '5d4'], ['cone of cold', 20, '15d6'],
  ['cure light wounds', 9, '1d8+5'], ['cure moderate wounds', 7, '2d8+7'], ['cure serious wounds', 20, '3d8+15'],
  ['Cure Critical Wounds, Mass', 17, '4d8+17'], ['searing light', 7, '3d8'], ['disintegrate', 11, '22d6'], ['harm', 20, '150'],
  ['potion of cure light wounds', 1, '1d8+1'], ['potion of cure moderate wounds', 3, '2d8+3'], ['potion of cure serious wounds', 5, '3d8+5'],
])('%s at caster level %i comes to %s', (name, level, dice) => {
  expect(average(spellNamed(name).outcomes[0].amount, () => level)).toBe(average(dice));
});

// prettier-ignore
test.each([
  ['haste', 7, 7, { ac: 11, ref: 1, speed: 40 }], ['mage armor', 5, 3000, { ac: 14, touch: 10 }],
  ['shield of faith', 12, 120, { ac: 14, touch: 14 }], ['barkskin', 5, 500, { ac: 12 }], ['barkskin', 12, 1200, { ac: 15, touch: 10 }],
  ['enlarge person', 3, 30, { str: 12, dex: 8, ac: 8, grapple: 5 }], ['heroism', 5, 500, { will: 2 }],
  ['bear’s endurance', 3, 30, { con: 14, fort: 2, maxHp: 116 }], ['divine power', 8, 8, { bab: 8, str: 16 }],
])('%s at caster level %i lasts %i rounds and gives %j', (name, level, rounds, figures) => {
  const table = scene({ dwarf: { speed: 20, classes: [{ name: 'Cleric', level: 8 }] } });
  table.use('dwarf', spell(name, level), 'dwarf');
  expect(table.get('dwarf').figures).toMatchObject(figures);
  expect(table.get('dwarf').effects[0].ends.at - table.state.now).toBe(rounds);
});

test.each([
  [1, 1, 14],
  [11, 3, 16],
  [20, 6, 18],
])('a barbarian of level %i rages %i times a day at Strength %i', (level, uses, str) => {
  const table = scene({ barbarian: { classes: [{ name: 'Barbarian', level }] } });
  const [rage] = table.get('barbarian').grantedPowers;
  cast(table, rage, 'barbarian');
  expect([rage.uses, table.get('barbarian').figures.str]).toEqual([uses, str]);
});
