import { expect, test } from 'vitest';
import { marketPrice } from '#shared/content/items/making';
import { dummy, longbow } from '../../../support/arms';
import { bookItem, equip } from '../../../support/gear';
import { d6, d8, d20, d100, scene } from '../../../support/scene';

/** An archer with a +1 longbow, at +5 for 1d8+1, and two special arrows among twenty plain ones. */
function archer(special, foe = {}) {
  const table = scene({ hero: { attacks: [longbow({ enhancement: 1, damage: '1d8+1' })] }, foe: dummy(foe) });
  equip(table, 'hero', ['Arrow', { quantity: 2, ...special }], ['Arrow', { quantity: 20 }]);
  return table;
}

function shoot(table, ...dice) {
  const before = table.damageTo('foe');
  table.dice(dice);
  table.attack('hero', 'foe');
  return table.damageTo('foe') - before;
}

const counts = (table) => table.get('hero').gear.map(({ quantity }) => quantity);

test('magic arrows wait until they are chosen, then the higher enhancement counts until they run out', () => {
  const table = archer({ enhancement: 3, qualities: ['flaming'] });
  expect(shoot(table, d20(8))).toBe(0);
  expect(counts(table)).toEqual([2, 19]);
  table.act('hero', 'choose-ammunition');
  expect(shoot(table, d20(8), d8(4), d6(2))).toBe(4 + 3 + 2);
  expect(shoot(table, d20(7), d100(51))).toBe(0);
  expect(table.log).toContain('+3 flaming arrow can be picked up again');
  expect(shoot(table, d20(10), d8(4))).toBe(5);
  expect(counts(table)).toEqual([18]);
});

test('a silver arrow passes damage reduction for 1 less damage, and takes its magic from the bow', () => {
  const table = archer(
    { material: 'silver' },
    { defenses: { reduction: [{ amount: 10, bypass: [['silver', 'magic']] }] } },
  );
  expect(shoot(table, d20(15), d8(6))).toBe(0);
  table.act('hero', 'choose-ammunition');
  expect(shoot(table, d20(15), d8(6))).toBe(6);
});

test.each([
  [{ enhancement: 1 }, 2302.5],
  [{ masterwork: true }, 302.5],
  [{ material: 'adamantine' }, 3002.5],
  [{ material: 'silver' }, 102.5],
  [{ material: 'cold iron' }, 5],
])('fifty arrows with %j cost %d gp', (making, price) => {
  expect(50 * marketPrice({ ...bookItem('Arrow'), ...making })).toBeCloseTo(price);
});
