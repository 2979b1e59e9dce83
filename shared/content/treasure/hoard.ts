import { range, sum, sumBy } from 'es-toolkit';
import type { Table } from '../../engine/table';
import type { Hoard } from '../../model/ecology';
import { catalogueOf } from '../../rules/resolution/powers/repertoire';
import { marketPrice } from '../items/making';
import { chances, HoardDice, type Grade } from './chances';
import { ART, EPIC_ITEMS, GEMS, LEVELS } from './hoard-tables';
import type { Found } from './random-arms';
import { magicItem, mundaneItem } from './random-items';

export const HIGHEST_LEVEL = LEVELS.length + EPIC_ITEMS.length;
export const STANDARD: Hoard = { coins: 1, goods: 1, items: 1 };

const COPPER_IN = { pp: 1000, gp: 100, sp: 10, cp: 1 };
type Coin = keyof typeof COPPER_IN;

export interface RolledHoard {
  coins: Record<Coin, number>;
  goods: Found[];
  /** What each roll for an item gave. */
  items: { grade: Grade | 'mundane'; things: Found[] }[];
}

export const copperIn = (coins: RolledHoard['coins']): number =>
  sum(Object.entries(coins).map(([coin, count]) => count * COPPER_IN[coin as Coin]));

/** In gold pieces. */
export const worthOf = (things: readonly Found[]): number => sumBy(things, (each) => marketPrice(each) * each.quantity);

/** Where a creature keeps only what will not burn or be eaten, its goods are gems. */
function valuable(dice: HoardDice, sort: string, only: Hoard['goodsOnly']): Found {
  const [value, kinds] = dice.on(sort === 'gems' || (only && only !== 'honey') ? GEMS : ART);
  const name = only === 'honey' ? 'Rare honey' : dice.any(kinds.split(', '));
  return { name, kind: 'goods', price: dice.total(value), tradeGood: true, quantity: 1 };
}

const WITHOUT: Partial<Record<NonNullable<Hoard['itemsOnly']>, string[]>> = {
  'no scrolls': ['scroll'],
  nonflammables: ['scroll', 'staff', 'wand'],
  'metal or stone': ['potion', 'scroll', 'staff', 'wand'],
  stone: ['potion', 'scroll', 'staff', 'wand'],
};

/** Rolls a treasure of a level from 1 to `HIGHEST_LEVEL`, by a creature's treasure line. */
export function rollHoard(table: Table, level: number, line: Hoard = STANDARD): RolledHoard {
  const dice = new HoardDice(table);
  const [coins, goods, items] = LEVELS[Math.min(level, LEVELS.length) - 1] as (typeof LEVELS)[number];
  const times = (share: number) => Math.floor(share) + Number(share % 1 > 0 && dice.die(100) <= (share % 1) * 100);
  function roll(rows: string, label: string): [count: number, sort: string] {
    const [amount = '', sort] = dice.on(chances(rows), `Treasure of level ${level}: ${label}`).split(' ');
    return sort ? [dice.total(amount), sort] : [0, 'gp'];
  }
  const hoard: RolledHoard = { coins: { pp: 0, gp: 0, sp: 0, cp: 0 }, goods: [], items: [] };
  for (let left = line.coins; left > 0; left--) {
    const [count, coin] = roll(coins, 'coins');
    hoard.coins[coin as Coin] += Math.floor(count * Math.min(1, left));
  }
  for (let left = times(line.goods); left > 0; left--) {
    const [count, sort] = roll(goods, 'goods');
    hoard.goods.push(...range(count).map(() => valuable(dice, sort, line.goodsOnly)));
  }
  function find(count: number, grade: Grade | 'mundane') {
    const catalogue = catalogueOf({ rules: table.rules, creature: null });
    const without = line.itemsOnly && WITHOUT[line.itemsOnly];
    const things = () => (grade === 'mundane' ? [mundaneItem(dice)] : magicItem(dice, grade, catalogue, without));
    hoard.items.push(...range(count).map(() => ({ grade, things: things() })));
  }
  for (let left = times(line.items); left > 0; left--) {
    const [count, grade] = roll(items, 'items');
    find(count, grade as Grade);
    find(EPIC_ITEMS[level - LEVELS.length - 1] ?? 0, 'major');
  }
  return hoard;
}
