import { expect, test } from 'vitest';
import { choose, member } from '../../support/gear';
import { scene } from '../../support/scene';

const know = (table, ...names) => choose(table, 'vex', 'Sorcerer', { known: names.map((name) => [name, 1]) });

const noSwap = expect.stringContaining('no swap');

function levelled(rules) {
  const table = scene({ rules, vex: member('Sorcerer', 1, { cha: 14 }) });
  know(table, 'Sleep', 'Shield');
  table.run('build.levelUp', { creature: 'vex', level: { className: 'Sorcerer', hitPoints: 1 }, allow: true });
  return table;
}

test('a sorcerer swaps one spell at 2nd level, and not a second', () => {
  const table = levelled(['spell-swap']);
  know(table, 'Grease', 'Shield');
  expect(table.get('vex').sheet.spellcasting[0].spells.map(({ name }) => name)).toEqual(['Grease', 'Shield']);
  expect(table.asked).toEqual([]);
  know(table, 'Grease', 'Jump');
  expect(table.asked).toEqual([noSwap]);
});

test('the number of swaps is a setting', () => {
  const table = levelled({ 'spell-swap': { count: 2 } });
  know(table, 'Grease', 'Jump');
  expect(table.asked).toEqual([]);
});

test('without the rule there is none at 2nd level', () => {
  const table = levelled([]);
  know(table, 'Grease', 'Shield');
  expect(table.asked).toEqual([noSwap]);
});

test('a sorcerer entered as totals swaps from the Actions menu', () => {
  const spellcasting = [{ className: 'Sorcerer', ability: 'cha', spells: [{ name: 'Sleep', level: 1 }] }];
  const table = scene({ rules: ['spell-swap'], vex: { classes: [{ name: 'Sorcerer', level: 1 }], spellcasting } });
  const sheet = { ...table.get('vex').sheet, classes: [{ name: 'Sorcerer', level: 2 }] };
  table.run('creature.edit', { creature: 'vex', sheet });
  table.act('vex', 'swap-spell');
  expect(table.get('vex').sheet.spellcasting[0].spells).toEqual([]);
  expect(() => table.act('vex', 'swap-spell')).toThrow();
});
