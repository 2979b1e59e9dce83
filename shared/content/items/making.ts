// Special abilities on weapons and armor, and what any item is worth.
import { isEqual, sumBy } from 'es-toolkit';
import type { Item } from '../../model/item';
import { isMasterwork, qualitiesOf } from '../../model/item-figures';
import { armorQualities } from './armor-qualities';
import type { Quality } from './qualities';
import { weaponQualities, weaponQualityOf } from './weapon-qualities';

export const qualitiesFor = ({ armor }: Item): ReadonlyMap<string, Quality> =>
  armor ? armorQualities : weaponQualities;

export const qualitiesOn = ({ armor, qualities = [], features = [] }: Item): Quality[] =>
  armor
    ? qualities.flatMap((name) => armorQualities.get(name) ?? [])
    : features.flatMap((each) => weaponQualityOf(each) ?? []);

/** The abilities that the book allows on it, and that it lacks. */
export const qualitiesOpenTo = (item: Item): string[] =>
  [...qualitiesFor(item)].flatMap(([name, { fits }]) =>
    fits?.[1](item) === false || qualitiesOf(item).includes(name) ? [] : name,
  );

/** Adds an ability, with what it gives. */
export function withQuality<Made extends Item>(item: Made, name: string): Made {
  const { feature, activations, stores, casterLevel } = qualitiesFor(item).get(name) ?? {};
  return {
    ...item,
    ...((item.armor || !feature) && { qualities: [...(item.qualities ?? []), name] }),
    ...(feature && { features: [...(item.features ?? []), feature] }),
    ...(activations && { activations: [...(item.activations ?? []), ...activations], casterLevel }),
    ...(stores && { stores }),
  };
}

/** What the ability gave goes with it. */
export function withoutQuality<Made extends Item>(item: Made, name: string): Made {
  const { feature: given, activations = [] } = qualitiesFor(item).get(name) ?? {};
  const features = item.features?.flatMap((feature) => {
    if (isEqual(feature, given)) return [];
    const parts = feature.parts?.filter((part) => !given?.parts?.some((each) => isEqual(each, part)));
    return !parts ? feature : parts.length > 0 || feature.id ? { ...feature, parts } : [];
  });
  return {
    ...item,
    qualities: item.qualities?.filter((each) => each !== name) ?? [],
    features,
    activations: item.activations?.filter((each) => !activations.some((own) => isEqual(own, each))),
  };
}

function materialPrice({ material, armor, weapon, weight = 0, price = 0 }: Item, masterwork: number): number {
  const step = ['light', 'medium', 'heavy'].indexOf(armor?.class ?? '');
  switch (material) {
    case 'adamantine':
      return weapon ? 3000 : step < 0 ? 2000 : 5000 * (step + 1);
    case 'mithral':
      return weapon ? 500 * weight : 1000 * Math.max(1, step + 1) ** 2;
    case 'darkwood':
      return masterwork + 10 * weight;
    case 'dragonhide':
      return 2 * masterwork + price;
    case 'cold iron':
      return masterwork + price;
    case 'silver':
      return masterwork + (weapon?.use === 'light' ? 20 : weapon?.use === 'two-handed' ? 180 : 90);
    default:
      return masterwork;
  }
}

const SHOT_MATERIALS: Partial<Record<NonNullable<Item['material']>, number>> = { adamantine: 54, silver: 2 };

/** Its enhancement, with what its abilities count as. */
export const totalPlus = (item: Item): number =>
  (item.enhancement ?? 0) + sumBy(qualitiesOn(item), ({ plus = 0 }) => plus);

/** What a weapon's or an armor's magic adds to its price. Fifty missiles are enchanted for the price of one weapon. */
export function magicPrice(item: Item): number {
  const { weapon, armor, material } = item;
  const plus = totalPlus(item);
  const one =
    plus ** 2 * (armor ? 1000 : 2000) * (weapon?.bothEnds ? 2 : 1) + (plus > 0 && material === 'cold iron' ? 2000 : 0);
  return (one + sumBy(qualitiesOn(item), ({ gold = 0 }) => gold)) / (item.ammunition ? 50 : 1);
}

function smithsPrice(item: Item): number {
  const { price = 0, weapon, material } = item;
  if (item.ammunition)
    return (
      price +
      (material === 'cold iron' ? price : ((material && SHOT_MATERIALS[material]) ?? 0)) +
      (isMasterwork(item) ? 6 : 0)
    );
  const ends = weapon?.properties?.includes('double') ? 2 : 1;
  return (
    price * (1 + (weapon?.rating ?? 0)) + materialPrice(item, isMasterwork(item) ? (weapon ? 300 * ends : 150) : 0)
  );
}

/** It is priced by its making, where a named item has a price of its own. */
export const isMadeToOrder = ({ base, weapon, armor, ammunition }: Item): boolean =>
  !base && !!(weapon ?? armor ?? ammunition);

/** In gold pieces, with its making and its magic, and less the charges that are gone. */
export function marketPrice(item: Item): number {
  const { price = 0, charges, newCharges } = item;
  if (isMadeToOrder(item)) return smithsPrice(item) + magicPrice(item);
  return newCharges && charges !== undefined ? (price * charges) / newCharges : price;
}

/** What so many of it fetch, in copper: half of the price, or all of it for what passes as money. */
export const salePrice = (item: Item, quantity = 1): number =>
  Math.floor(Math.round(marketPrice(item) * quantity * 100) / (item.tradeGood ? 1 : 2));
