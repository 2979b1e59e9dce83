// The few words that the catalogue of items is written in.
import type { Activation, Crafting, Qualification } from '../../model/activation';
import { described, type Described } from '../../model/entry';
import type { Feature, Params } from '../../model/feature';
import { featureId } from '../../model/feature-text';
import type { Item } from '../../model/item';
import type { Defenses } from '../../model/modifier';
import { defending, modifying, type ModifierRecipe } from '../../model/passive-features';
import type { Outcome } from '../../model/power';
import { power, type Details } from '../spells/notation';

// prettier-ignore
export const itemGroups = [
  'weapon', 'armor', 'gear', 'special material', 'weapon ability', 'armor ability', 'specific weapon', 'specific armor', 'specific shield',
  'potion', 'ring', 'rod', 'scroll', 'staff', 'wand', 'wondrous item', 'cursed item', 'artifact',
] as const;
export type ItemGroup = (typeof itemGroups)[number];

export interface BookItem extends Described {
  group: ItemGroup;
  item: Item & { stock: string };
}

/** What an entry says beside the head of its line. */
export interface More extends Partial<Item> {
  gives?: ModifierRecipe[];
  defenses?: Defenses;
  does?: Activation[];
  /** The clauses that are left to the DM. */
  left?: string[];
  /** Gold pieces and experience points to make it. */
  cost?: [gold: number, xp: number];
}

const MAKERS: Record<string, string> = {
  good: 'is_good',
  evil: 'is_evil',
  lawful: 'is_lawful',
  chaotic: 'is_chaotic',
  'an elf': 'subtype_elf',
  'a dwarf': 'subtype_dwarf',
  'a monk': 'levels_monk',
  'a bard': 'levels_bard',
  'a 10th-level cleric': 'levels_cleric >= 10',
  'an arcane caster': 'casts_arcane',
  'a divine caster': 'casts_divine',
};

export const being = (what: string): Qualification => ({
  says: `must be ${what}`,
  ...(MAKERS[what] && { condition: MAKERS[what] }),
});

/**
 * Reads a list such as `Extend Spell, haste, wish|miracle, be good, have 5 ranks in Jump, CL 12`. Feats have capitals,
 * and of spells that are joined by a bar any one will do.
 */
export function crafting(feat: string, needs: string): Crafting {
  const made: Crafting = { feats: [feat] };
  for (const need of needs.split(', ').filter(Boolean)) {
    if (need.startsWith('CL ')) made.casterLevel = Number(need.slice(3));
    else if (need.startsWith('be ')) (made.maker ??= []).push(being(need.slice(3)));
    else if (need.startsWith('have ')) (made.maker ??= []).push({ says: `must ${need}` });
    else if (/^[A-Z]/.test(need)) made.feats.push(need);
    else (made.spells ??= []).push(need.split('|'));
  }
  return made;
}

const acts = ({ spell, power, steps, deed }: Activation) => !!(spell ?? steps ?? deed ?? power?.outcomes.length);

export function entry(group: ItemGroup, name: string, description: string, more: More): BookItem {
  const { gives, defenses, does, left, cost, features: own = [], ...fields } = more;
  const features = [...own, ...(gives ? [modifying(gives)] : []), ...(defenses ? [defending(defenses)] : [])];
  const item: BookItem['item'] = {
    stock: featureId(name),
    kind: 'goods',
    ...fields,
    name,
    ...(features.length > 0 && { features }),
    ...(does && { activations: does }),
    ...(cost && fields.crafting && { crafting: { ...fields.crafting, cost: { gold: cost[0], xp: cost[1] } } }),
  };
  const { weapon, armor, ammunition, spell, staff, rod } = item;
  const applies =
    features.length > 0 || !!does?.some(acts) || !!(weapon ?? armor ?? ammunition ?? spell ?? staff ?? rod);
  return { group, item, ...described(description, applies, left) };
}

/** Its aura and caster level, and what its maker needs beside the feat, as `crafting` reads it. Null: it cannot be made. */
export type Magic = [aura: string, casterLevel: number, needs: string | null];

export const magicFields = (feat: string, [aura, casterLevel, needs]: Magic): Partial<Item> => ({
  aura,
  casterLevel,
  ...(needs !== null && { crafting: crafting(feat, needs) }),
});

/** A place on the body; `held` for what works from anywhere on its owner; `packed` for what is only taken out to be used. */
export type Place = NonNullable<Item['slot']> | 'held' | 'packed';

export const placed = (place: Place): Partial<Item> =>
  place === 'packed' ? { kind: 'goods' } : { kind: 'worn', ...(place !== 'held' && { slot: place }) };

export const wondrous = (
  name: string,
  place: Place,
  price: number,
  weight: number,
  magic: Magic,
  description: string,
  more: More = {},
): BookItem =>
  entry('wondrous item', name, description, {
    ...placed(place),
    price,
    weight,
    ...magicFields('Craft Wondrous Item', magic),
    ...more,
  });

type Limits = Omit<Activation, 'spell' | 'power'>;

export const casts = (name: string, level: number, { dc, at, ...limits }: Limits & { dc?: number; at?: number } = {}) =>
  ({ spell: { name, level, ...(dc && { dc }), ...(at && { casterLevel: at }) }, ...limits }) satisfies Activation;

/** A power of the item's own. */
export const works = (name: string, summary: string, details: Details, outcomes: Outcome[], limits: Limits = {}) =>
  ({ power: power(name, summary, details, ...outcomes), ...limits }) satisfies Activation;

/** A use that changes no number, and so is only counted. */
export const counted = (name: string, summary: string, limits: Limits = {}): Activation => ({
  name,
  summary,
  wearerOnly: true,
  ...limits,
});

export const deed = (id: string, params?: Record<string, string | number>): Pick<Activation, 'deed'> => ({
  deed: { id, ...(params && { params }) },
});

/** A built-in feature. */
export const has = (id: string, params?: Params, condition?: string): Feature => ({
  id,
  ...(params && { params }),
  ...(condition && { condition }),
});

/** Negative levels for as long as a bearer of whom the formula is true has the item in use. */
export const rejects = (condition: string, amount = 1): Feature => has('rejects-bearer', { amount }, condition);

export const skilled = (amount: number, ...skills: string[]): ModifierRecipe[] =>
  skills.map((skill) => ({ stat: 'skills', type: 'competence', amount, when: [skill] }));

/** On Charisma checks and the skills that rest on Charisma. */
export const charming = (amount: number, ...when: string[]): ModifierRecipe[] =>
  (['skills', 'checks'] as const).map((stat) => ({ stat, type: 'competence', amount, when: ['cha', ...when] }));

export const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

export const self = { wearerOnly: true } as const;
export const once = { consumes: true } as const;
export const onWearer = { aim: 'self' } as const;
export const daily = (uses: number) => ({ uses });
export const weekly = (uses: number) => ({ uses, per: 'week' }) as const;
/** So many uses, which never come back. */
export const only = (uses: number) => ({ uses, per: 'lifetime' }) as const;
/** It is switched on and off, for so many rounds a day in all. */
export const byTheRound = (uses: number) => ({ uses, sustained: true, wearerOnly: true });
export const switched = { sustained: true, wearerOnly: true } as const;
export const charged = (charges: number): Partial<Item> => ({ charges, newCharges: charges });
