import { isEqual, sumBy } from 'es-toolkit';
import type { Feature } from '../../model/feature';
import type { Item } from '../../model/item';
import type { Modifier } from '../../model/modifier';
import { defending, modifying } from '../../model/passive-features';
import { energyTypes } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { isMasterwork } from '../../model/item-figures';
import { plusOf, weaponQualities } from './weapon-qualities';

/** It is priced as so much more enhancement, or in gold pieces. */
interface Quality {
  gives?: Feature;
  plus?: number;
  gold?: number;
}

export const skilled = (amount: number, ...skills: string[]): Modifier[] =>
  skills.map((skill) => ({ stat: 'skills', type: 'competence', amount, when: [skill] }));

const degrees = (name: string, golds: number[], gives: (degree: number) => Quality) =>
  golds.map((gold, degree): [string, Quality] => [
    `${['', 'improved ', 'greater '][degree]}${name}`,
    { gold, ...gives(degree + 1) },
  ]);

// prettier-ignore
export const armorQualities = new Map<string, Quality>([
  ['heavy fortification', { plus: 5, gives: defending({ immunities: ['critical hits'] }) }],
  ['invulnerability', { plus: 3, gives: defending({ reduction: [{ amount: 5, bypass: [['magic']] }] }) }],
  ...[13, 15, 17, 19].map((spellResistance, step): [string, Quality] => [`spell resistance ${spellResistance}`, { plus: 2 + step, gives: defending({ spellResistance }) }]),
  ...Object.entries({ shadow: 'hide', 'silent moves': 'move silently', slick: 'escape artist' }).flatMap(([name, skill]) =>
    degrees(name, [3750, 15_000, 33_750], (degree) => ({ gives: modifying(skilled(5 * degree, skill)) }))),
  ...energyTypes.flatMap((type) => degrees(`${type} resistance`, [18_000, 42_000, 66_000], (degree) => ({ gives: defending({ resistances: { [type]: 10 * degree } }) }))),
]);

const givenBy = ({ armor }: Item, quality: string) => (armor ? armorQualities.get(quality)?.gives : undefined);

/** Adds an ability, with what it gives. */
export function withQuality<Made extends Item>(item: Made, name: string): Made {
  const feature = !item.armor && weaponQualities.get(name)?.feature;
  if (feature) return { ...item, features: [...(item.features ?? []), feature] };
  const gives = givenBy(item, name);
  return {
    ...item,
    qualities: [...(item.qualities ?? []), name],
    ...(gives && { features: [...(item.features ?? []), gives] }),
  };
}

/** What the ability gave goes with it. */
export function withoutQuality<Made extends Item>(item: Made, name: string): Made {
  const given = givenBy(item, name)?.parts ?? [];
  const features = item.features?.flatMap((feature) => {
    const parts = feature.parts?.filter((part) => !given.some((each) => isEqual(each, part)));
    return !parts ? feature : parts.length > 0 || feature.id ? { ...feature, parts } : [];
  });
  return { ...item, qualities: item.qualities?.filter((each) => each !== name) ?? [], features };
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

/** Fifty pieces are made or enchanted for the price of one weapon. */
function ammunitionPrice(item: Item): number {
  const { price = 0, enhancement = 0, features = [], material } = item;
  const plus = enhancement + sumBy(features, plusOf);
  const metal = material === 'cold iron' ? price + (plus > 0 ? 40 : 0) : ((material && SHOT_MATERIALS[material]) ?? 0);
  return price + metal + (isMasterwork(item) ? 6 : 0) + 40 * plus ** 2;
}

/** In gold pieces, with its making and its magic. */
export function marketPrice(item: Item): number {
  const { price = 0, weapon, armor, enhancement = 0 } = item;
  if (!weapon && !armor) return item.ammunition ? ammunitionPrice(item) : price;
  const qualities = (item.qualities ?? []).map((name) => (armor && armorQualities.get(name)) || {});
  const plus =
    enhancement + sumBy(qualities, (each) => each.plus ?? 0) + (weapon ? sumBy(item.features ?? [], plusOf) : 0);
  const ends = weapon?.properties?.includes('double') ? 2 : 1;
  return (
    price * (1 + (weapon?.rating ?? 0)) +
    materialPrice(item, isMasterwork(item) ? (weapon ? 300 * ends : 150) : 0) +
    plus ** 2 * (weapon ? 2000 : 1000) +
    (plus > 0 && item.material === 'cold iron' ? 2000 : 0) +
    qualities.reduce((sum, { gold = 0 }) => sum + gold, 0)
  );
}

const STORES = { potion: { rate: 50, highest: 3 }, wand: { rate: 750, highest: 4 }, scroll: { rate: 25, highest: 9 } };

/** What one casting's materials cost, with 5 gp for each point of XP. */
// prettier-ignore
const COMPONENTS: Record<string, number> = {
  'Arcane lock': 25, Augury: 25, 'Bless water': 25, Commune: 500, Consecrate: 50, 'Continual flame': 50, 'Curse water': 25, Desecrate: 50, Divination: 25,
  'Fire trap': 25, Forcecage: 1500, 'Glyph of warding': 200, 'Greater restoration': 2500, Identify: 100, 'Legend lore': 250, 'Limited wish': 1500, 'Magic mouth': 10,
  Nondetection: 50, 'Raise dead': 5000, Reincarnate: 1000, Restoration: 100, Resurrection: 10_000, Stoneskin: 250, 'True resurrection': 25_000, 'True seeing': 250, Wish: 25_000,
  Awaken: 1250, 'Circle of death': 500, Clone: 1000, 'False vision': 250, 'Illusory script': 50, 'Instant summons': 1000, 'Phantom trap': 50, 'Programmed image': 25,
  'Protection from spells': 500, 'Sepia snake sigil': 500, Sympathy: 1500, 'Teleportation circle': 1000, 'Undeath to death': 500, Vision: 500, 'Wall of iron': 50,
  'Symbol of fear': 1000, 'Symbol of pain': 1000, 'Symbol of sleep': 1000,
  'Symbol of death': 5000, 'Symbol of insanity': 5000, 'Symbol of persuasion': 5000, 'Symbol of stunning': 5000, 'Symbol of weakness': 5000,
};

/** Null for a spell too high for such an item. */
export function storing(
  kind: keyof typeof STORES,
  name: string,
  level: number,
  casterLevel = Math.max(1, 2 * level - 1),
): Item | null {
  const { rate, highest } = STORES[kind];
  if (level > highest) return null;
  const components = Object.hasOwn(COMPONENTS, name) ? (COMPONENTS[name] ?? 0) : 0;
  return {
    name: `${sentenceCase(kind)} of ${name.toLowerCase()}`,
    kind,
    price: rate * (level || 0.5) * casterLevel + components * (kind === 'wand' ? 50 : 1),
    spell: { name, level, casterLevel },
    ...(kind === 'wand' && { charges: 50 }),
  };
}
