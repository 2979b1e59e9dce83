import { expect, test } from 'vitest';
import { equip, member } from '../../support/gear';
import { scene } from '../../support/scene';

test.each([
  [[], 'Human', 40],
  [['striding-boots'], 'Half-orc', 60],
  [['striding-boots'], 'Dwarf', 40],
  [['striding-boots'], 'Halfling', 40],
  [{ 'striding-boots': { tall: 15 } }, 'Elf', 45],
  [{ 'striding-boots': { short: 5 } }, 'Gnome', 25],
])('with %j, a %s in the boots moves %i feet', (rules, race, speed) => {
  const table = scene({ rules, hild: member('Fighter', 1, {}, { race }) });
  equip(table, 'hild', 'Boots of striding and springing');
  expect(table.get('hild').figures.speed).toBe(speed);
});
