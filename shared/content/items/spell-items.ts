// Potions, oils, scrolls and wands, which follow from their spells.
import { pickBy } from 'es-toolkit';
import type { SpellEntry } from '../../model/content';
import type { Item } from '../../model/item';
import { magicOf } from '../../model/item-figures';
import { sentenceCase } from '../../model/words';

const STORES = { potion: { rate: 50, highest: 3 }, wand: { rate: 750, highest: 4 }, scroll: { rate: 25, highest: 9 } };
export type Store = keyof typeof STORES;

export const isStore = (kind: string): kind is Store => Object.hasOwn(STORES, kind);

/** What one casting's materials cost, with 5 gp for each point of XP. */
// prettier-ignore
const COMPONENTS: Record<string, number> = {
  'Arcane lock': 25, Augury: 25, 'Bless water': 25, Commune: 500, Consecrate: 50, 'Continual flame': 50, 'Curse water': 25, Desecrate: 50, Divination: 25,
  'Fire trap': 25, Forcecage: 1500, 'Glyph of warding': 200, 'Greater restoration': 2500, Identify: 100, 'Legend lore': 250, 'Limited wish': 1500, 'Magic mouth': 10,
  Nondetection: 50, 'Raise dead': 5000, Reincarnate: 1000, Restoration: 100, Resurrection: 10_000, Stoneskin: 250, 'True resurrection': 25_000, 'True seeing': 250, Wish: 25_000,
  Awaken: 1250, 'Circle of death': 500, Clone: 1000, 'False vision': 250, 'Illusory script': 50, 'Instant summons': 1000, 'Phantom trap': 50, 'Programmed image': 25,
  'Protection from spells': 500, 'Sepia snake sigil': 500, Sympathy: 1500, 'Teleportation circle': 1000, 'Undeath to death': 500, Vision: 500, 'Wall of iron': 50,
  Atonement: 2500, Gate: 5000, Miracle: 25_000, 'Planar ally': 1250, 'Lesser planar ally': 500, 'Greater planar ally': 2500,
  'Symbol of fear': 1000, 'Symbol of pain': 1000, 'Symbol of sleep': 1000,
  'Symbol of death': 5000, 'Symbol of insanity': 5000, 'Symbol of persuasion': 5000, 'Symbol of stunning': 5000, 'Symbol of weakness': 5000,
};

/** Those who make an item, in the order that they are looked to, and the least caster level of each for a spell level. */
const MAKERS: [classes: string[], casterLevel: (level: number) => number][] = [
  [['Wizard', 'Cleric'], (level) => 2 * level - 1],
  [['Druid'], (level) => 2 * level - 1],
  [['Bard'], (level) => (level === 1 ? 2 : 3 * level - 2)],
  [['Paladin', 'Ranger'], (level) => [2, 4, 5, 7][level - 1] ?? 1],
];

/** A potion works on whoever drinks it, and an oil on what it is smeared on. */
const POTABLE = new RegExp(
  '^(cure|protection from|magic circle|remove|hide from|(greater )?magic (fang|weapon|stone|vestment)|(bear|bull|cat|eagle|fox|owl)’s)\\b|' +
    '^(aid|barkskin|bless weapon|blur|darkness|darkvision|daylight|delay poison|displacement|endure elements|(enlarge|reduce) person|' +
    'flame arrow|fly|gaseous form|good hope|haste|heroism|invisibility|jump|keen edge|lesser restoration|levitate|mage armor|misdirection|' +
    'neutralize poison|nondetection|pass without trace|rage|resist energy|sanctuary|shield of faith|shillelagh|spider climb|tongues|' +
    'undetectable alignment|water (breathing|walk))$',
  'i',
);

const OILS = /weapon$|^magic (stone|vestment)|^(darkness|daylight|flame arrow|keen edge|shillelagh)$/i;

/** The price of the spell in it, and of the components that went into it. */
export function storedPrice(kind: Store, { name, level, casterLevel }: NonNullable<Item['spell']>) {
  const each = Object.hasOwn(COMPONENTS, name) ? (COMPONENTS[name] ?? 0) : 0;
  return { base: STORES[kind].rate * (level || 0.5) * casterLevel, components: each * (kind === 'wand' ? 50 : 1) };
}

/** Null for a spell too high for such an item. */
export function storing(
  kind: Store,
  name: string,
  level: number,
  casterLevel = Math.max(1, 2 * level - 1),
): Item | null {
  if (level > STORES[kind].highest) return null;
  const spell = { name, level, casterLevel };
  const { base, components } = storedPrice(kind, spell);
  return {
    name: `${kind === 'potion' && OILS.test(name) ? 'Oil' : sentenceCase(kind)} of ${name.toLowerCase()}`,
    kind,
    price: base + components,
    spell,
    ...(kind === 'wand' && { charges: 50, newCharges: 50 }),
  };
}

export interface SpellItemOptions {
  /** Absent: the lowest. */
  casterLevel?: number;
  /** The kind of a scroll. */
  magic?: Item['magic'];
}

/** The book brews these for longer than the least time. */
const USUAL_POTION_LEVELS: Record<string, number> = { 'Enlarge person': 5, 'Reduce person': 5 };

/** Where the book's tables price an item otherwise than its spell's level and fixed components do. */
// prettier-ignore
const PRINTED: Record<string, Record<string, number>> = {
  potion: { Nondetection: 750 },
  wand: { Daylight: 4500 },
  arcane: { 'Animate dead': 1050, 'Astral projection': 4870, Binding: 8500, 'Create undead': 2350, Daylight: 525, Demand: 3600, Forcecage: 23_775,
    Permanency: 10_125, 'Project image': 2280, Simulacrum: 7275, 'Temporal stasis': 3500, Transformation: 1950, 'Trap the soul': 13_000 },
  divine: { Alarm: 100, 'Animate dead': 625, 'Astral projection': 4870, 'Bless weapon': 100, 'Create greater undead': 3600, Forbiddance: 4650, Hallow: 6125, 'Ice storm': 1125,
    'Neutralize poison': 375, 'Planar ally': 2400, Refuge: 3775, Reincarnate: 700, 'Tree stride': 700, Unhallow: 6125 },
};

const strengthAt = (casterLevel: number) =>
  casterLevel <= 5 ? 'faint' : casterLevel <= 11 ? 'moderate' : casterLevel <= 20 ? 'strong' : 'overwhelming';

/** As the likeliest class makes it. Null if no such item can hold the spell. */
export function spellItem(kind: Store, spell: SpellEntry, { casterLevel, magic }: SpellItemOptions = {}): Item | null {
  const { name, own } = spell;
  const levels = magic
    ? (pickBy(spell.levels, (_, list) => magicOf(list) === magic) as SpellEntry['levels'])
    : spell.levels;
  if (Object.keys(levels).length === 0 || (kind === 'potion' && !own && !POTABLE.test(name))) return null;
  const fits = (list: string) => Object.hasOwn(levels, list) && (levels[list] ?? 0) <= STORES[kind].highest;
  const maker = MAKERS.find(([classes]) => classes.some(fits));
  const level = Math.min(...(maker?.[0].flatMap((each) => levels[each] ?? []) ?? Object.values(levels)));
  const usual = (kind === 'potion' && USUAL_POTION_LEVELS[name]) || (maker && Math.max(1, maker[1](level)));
  const item = storing(kind, name, level, usual);
  if (!item) return null;
  const printed = own ? undefined : PRINTED[magic ?? kind]?.[name];
  const aura = `${strengthAt(item.spell?.casterLevel ?? 1)} ${spell.school}`;
  const usually = { ...item, aura, ...(magic && { magic }), ...(printed && { price: printed }) };
  return casterLevel ? atCasterLevel(usually, casterLevel) : usually;
}

/** The same item at another caster level, with the price that this gives. */
export function atCasterLevel<Thing extends Item>(item: Thing, casterLevel: number): Thing {
  const { kind, spell, price, aura } = item;
  if (!spell) return item;
  const raised = { ...spell, casterLevel };
  const same = { ...item, spell: raised, ...(aura && { aura: aura.replace(/^\w+/, strengthAt(casterLevel)) }) };
  if (!isStore(kind) || price === undefined) return same;
  return { ...same, price: price + storedPrice(kind, raised).base - storedPrice(kind, spell).base };
}

const EACH_FOURTH = { '+2': 8, '+3': 12, '+4': 16, '+5': 20 };

/** The potions that the book sells in stronger brews, with the caster level of each. */
const BREWS: Record<string, Record<string, number>> = {
  Barkskin: { '+3': 6, '+4': 9, '+5': 12 },
  'Greater magic fang': EACH_FOURTH,
  'Greater magic weapon': EACH_FOURTH,
  'Magic vestment': EACH_FOURTH,
  'Resist energy': { '20': 7, '30': 11 },
  'Shield of faith': { '+3': 6, '+4': 12, '+5': 18 },
};

/** The wands that the book sells with their spell heightened, and to which level. */
const HEIGHTENED: Record<string, number> = {
  'Charm person': 3,
  'Hold person': 4,
  'Ray of enfeeblement': 4,
  Suggestion: 4,
};

/** The stronger potions and wands of a spell that the book's tables list by name. */
export function strongerItems(spell: SpellEntry): Item[] {
  const brews = Object.entries(BREWS[spell.name] ?? {}).flatMap(([strength, casterLevel]) => {
    const potion = spellItem('potion', spell, { casterLevel });
    return potion ? { ...potion, name: `${potion.name} ${strength}` } : [];
  });
  const level = Object.hasOwn(HEIGHTENED, spell.name) && HEIGHTENED[spell.name];
  const wand = level && spellItem('wand', { ...spell, levels: { Wizard: level } });
  return wand ? [...brews, { ...wand, name: `Wand of heightened ${spell.name.toLowerCase()}` }] : brews;
}
