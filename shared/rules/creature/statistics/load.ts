// What armour and a load do to whoever carries them. A sheet's totals hold that for its printed Strength.
import { sum, sumBy } from 'es-toolkit';
import { heftOf, hefts } from '../../../model/armor-limits';
import { armorOf, totalWeight } from '../../../model/item-figures';
import { term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import type { Item, Owned } from '../../../model/item';
import type { Included, Sheet } from '../../../model/sheet';
import { carryingCapacity } from '../../../model/tables/carrying-capacity';
import type { Size } from '../../../model/vocabulary';
import { cached } from './cached';
import type { Stats } from './stats';

export interface Carried {
  /** 0 for none, and 1 to 3 for light to heavy. */
  armor: number;
  shield: boolean;
  /** What the armour and the shield give, short of their enhancement. */
  armorBonus: number;
  shieldBonus: number;
  /** A double weapon counts. */
  twoWeapons: boolean;
  /** As a positive number. */
  checkPenalty: number;
  maxDex: number;
  weight: number;
}

type ArmorClass = NonNullable<Item['armor']>['class'];

const SUITS: ArmorClass[] = ['light', 'medium', 'heavy'];
export const isSuit = (kind: ArmorClass): boolean => SUITS.includes(kind);
export const isShield = (kind: ArmorClass): boolean => !isSuit(kind) && kind !== 'helmet';

/** `declared` are a paper sheet's bonuses, which stand for armour and a shield that are not among its gear. */
export function carriedIn(gear: readonly Owned[], size: Size, declared: readonly Included[]): Carried {
  const heaviest = (kind: 'armor' | 'shield') =>
    Math.max(
      0,
      ...declared.map((each) =>
        each.stat === 'ac' && each.type === kind && !each.when ? hefts.indexOf(heftOf(each)) : 0,
      ),
    );
  const worn = gear.flatMap((item) => (item.equipped && armorOf(item)) || []);
  const bonusOf = (isKind: typeof isSuit) =>
    Math.max(0, ...worn.map((armor) => (isKind(armor.class) ? armor.bonus : 0)));
  const held = gear.filter(({ equipped, weapon }) => equipped && weapon && weapon.use !== 'projectile');
  return {
    armor: Math.max(0, ...worn.map((armor) => SUITS.indexOf(armor.class) + 1)) || heaviest('armor'),
    shield: worn.some((armor) => isShield(armor.class)) || heaviest('shield') > 0,
    armorBonus: bonusOf(isSuit),
    shieldBonus: bonusOf(isShield),
    twoWeapons: held.some(
      ({ hand, weapon }) => (hand === 'off' && held.length > 1) || weapon?.properties?.includes('double'),
    ),
    checkPenalty: sum(worn.map(({ checkPenalty }) => checkPenalty)),
    maxDex: Math.min(...worn.map(({ maxDex = Infinity }) => maxDex)),
    weight: totalWeight(gear, size),
  };
}

const LOADS = [
  { name: 'Light load', checkPenalty: 0, maxDex: Infinity },
  { name: 'Medium load', checkPenalty: 3, maxDex: 3 },
  { name: 'Heavy load', checkPenalty: 6, maxDex: 1 },
  { name: 'Cannot carry its load', checkPenalty: 6, maxDex: 0 },
] as const;
/** A place in that table. */
export type Load = 0 | 1 | 2 | 3;
export const OVERLOADED = 3;

export const loadName = (load: Load): string => LOADS[load].name;

function loadAt(weight: number, strength: number | null, size: Size): Load {
  if (strength === null) return 0;
  const { light, medium, heavy } = carryingCapacity(strength, size);
  return weight <= light ? 0 : weight <= medium ? 1 : weight <= heavy ? 2 : OVERLOADED;
}

export const printedLoad = ({ abilities, size }: Sheet, { weight }: Carried): Load =>
  loadAt(weight, abilities.str, size);

/** Gear grows and shrinks with its owner, so only Strength moves the load. */
export const presentLoad = cached((stats): Load => {
  const { weight } = stats.printed.carried;
  return weight > 0 ? loadAt(weight, stats.score('str'), stats.sheet.size) : 0;
});

/** Of armour and load, the worse counts. */
export const checkPenalty = (carried: Carried, load: Load): number =>
  Math.max(carried.checkPenalty, LOADS[load].checkPenalty);

export const dexterityLimit = (carried: Carried, load: Load): number => Math.min(carried.maxDex, LOADS[load].maxDex);

export const isSlowing = ({ armor }: Carried, load: Load): boolean => load > 0 || armor > 1;

/** The most Dexterity bonus that counts for Armor Class as things stand. */
export function presentDexterityLimit(stats: Stats): number {
  const { carried, load, sheet } = stats.printed;
  const { maxDex = Infinity } = sheet;
  const now = presentLoad(stats);
  if (now === load) return maxDex;
  return Math.min(dexterityLimit(carried, now), maxDex === LOADS[load].maxDex ? Infinity : maxDex);
}

/** What armour or a load takes off a speed. Magic's bonuses are added afterwards. */
export function slowing(base: number, bonuses: readonly Term[]): Term {
  const full = base + sumBy(bonuses, ({ type, amount }) => (type === 'enhancement' || type === 'haste' ? 0 : amount));
  return term(Math.ceil((full * 2) / 15) * 5 - full, 'Armor or load');
}

/** Up to twice a heavy load can be lifted, and staggered with at 5 feet a round. */
export const overloadedSpeed = (weight: number, strength: number, size: Size): number =>
  weight <= 2 * carryingCapacity(strength, size).heavy ? 5 : 0;
