// What it takes to make an item.
import { maxBy, uniq } from 'es-toolkit';
import type { Crafting } from '../../model/activation';
import type { Item } from '../../model/item';
import { isMadeToOrder, magicPrice, marketPrice, qualitiesOn } from './making';
import { isStore, storedPrice } from './spell-items';

export interface Recipe extends Required<Crafting> {
  days: number;
}

const FEATS = { potion: 'Brew Potion', scroll: 'Scribe Scroll', wand: 'Craft Wand' };

/** Half of the price of its magic in gold and a twenty-fifth in experience, and a day for each 1,000 gp. */
const worked = (magic: number, besides: number) => ({
  cost: { gold: magic / 2 + besides, xp: Math.ceil(magic / 25) },
  days: Math.max(1, Math.ceil(magic / 1000)),
});

/**
 * The price of an item's magic alone, which sets the days. Components and the plain item are in both the market price
 * and the listed cost, at 5 gp for each point of experience, so the difference is three tenths of this. Where the book's
 * figures do not agree, it is at most what the experience pays for.
 */
const basePrice = (price: number, { gold, xp }: Recipe['cost']) =>
  Math.min(25 * xp, price, Math.round(((price - gold - 5 * xp) * 10) / 3));

function enchanting(item: Item, quantity: number, had?: Item): Recipe | null {
  const magic = magicPrice(item) - (had ? magicPrice(had) : 0);
  if (magic <= 0 || !item.enhancement) return null;
  const added = qualitiesOn(item).filter((each) => !had || !qualitiesOn(had).includes(each));
  return {
    feats: uniq(['Craft Magic Arms and Armor', ...added.flatMap(({ crafting }) => crafting?.feats ?? [])]),
    spells: added.flatMap(({ crafting }) => crafting?.spells ?? []),
    maker: added.flatMap(({ crafting }) => crafting?.maker ?? []),
    casterLevel: Math.max(3 * item.enhancement, maxBy(added, ({ casterLevel = 0 }) => casterLevel)?.casterLevel ?? 0),
    ...worked(magic * quantity, had ? 0 : (marketPrice(item) - magic) * quantity),
  };
}

/** Null for what has no magic, or cannot be made. With `had`, it is only the magic that is added to that item. */
export function recipeOf(item: Item, quantity = 1, had?: Item): Recipe | null {
  const { kind, spell, crafting, casterLevel = 1 } = item;
  if (isMadeToOrder(item) && !crafting) return enchanting(item, quantity, had);
  if (spell && isStore(kind)) {
    const { base, components } = storedPrice(kind, spell);
    const { cost, days } = worked(base * quantity, components * quantity);
    const each = kind === 'potion' ? 1 : worked(base, 0).days;
    return {
      feats: [FEATS[kind]],
      spells: [[spell.name]],
      maker: [],
      casterLevel: spell.casterLevel,
      cost,
      days: Math.max(each * quantity, kind === 'potion' ? 0 : days),
    };
  }
  if (!crafting) return null;
  const usual = worked((marketPrice(item) - (had ? marketPrice(had) : 0)) * quantity, 0);
  const listed = had ? undefined : crafting.cost;
  const cost = listed ? { gold: listed.gold * quantity, xp: listed.xp * quantity } : usual.cost;
  const { days } = listed ? worked(basePrice(item.price ?? 0, listed) * quantity, 0) : usual;
  const { feats, spells = [], maker = [] } = crafting;
  return {
    feats,
    spells,
    maker,
    casterLevel: Math.max(casterLevel, crafting.casterLevel ?? 0),
    cost,
    days,
  };
}
