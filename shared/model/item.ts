import { activationSchema, casterLevel, chosenSpell, craftingSchema } from './activation';
import { featuresSchema } from './feature';
import { defaultOwned } from './defaults';
import {
  bodySlots,
  grips,
  magicKinds,
  itemKinds,
  materials,
  metamagicFeats,
  launchers,
  weaponTraits,
  weaponTypes,
} from './vocabulary';
import { formula } from './formula-text';
import { count, id, label, name, prose, tags, z } from './zod';

const usual = defaultOwned();
const measure = z.number().min(0).max(1e9);

/** A thing's own figures, as made for a Medium creature and short of quality and material. */
export const itemFields = {
  name,
  kind: z.enum(itemKinds).default(usual.kind),
  /** Which built-in item it is, whatever it is called. What it does is looked up, unless it says otherwise itself. */
  stock: id.optional(),
  /** The plain weapon or armour that a named item is made from. Its name and its price are then the whole of it. */
  base: id.optional(),
  summary: label.optional(),
  text: prose.optional(),
  /** In gold pieces. */
  price: measure.optional(),
  /** It passes as money, as gems and art do, and so sells for its whole price. */
  tradeGood: z.boolean().optional(),
  /** In pounds. */
  weight: measure.optional(),
  /** Made for a Small creature, it weighs a quarter as much. */
  sized: z.boolean().optional(),
  slot: z.enum(bodySlots).optional(),
  weapon: z
    .object({
      /** The weapon that feats and proficiencies know it as, in lower case. */
      like: name.toLowerCase(),
      training: z.enum(['simple', 'martial', 'exotic']),
      /** `thrown` is for what is never swung, and `projectile` for what shoots ammunition. */
      use: z.enum([...grips, 'thrown', 'projectile']),
      damage: formula.nullable(),
      threat: z.int().min(2).max(20),
      multiplier: z.int().min(1).max(10),
      types: z.array(z.enum(weaponTypes)),
      /** The range increment in feet. A melee weapon with one can be thrown. */
      range: count.optional(),
      /** A composite bow's Strength rating. */
      rating: count.max(20).optional(),
      /** What it can do. Absent: what its kind can. */
      traits: z.array(z.enum(weaponTraits)).max(20).optional(),
      properties: tags.optional(),
      /** Both ends of a double weapon have its magic. */
      bothEnds: z.boolean().optional(),
    })
    .optional(),
  /** The kind of weapon that shoots it. */
  ammunition: z.enum(launchers).optional(),
  armor: z
    .object({
      class: z.enum(['light', 'medium', 'heavy', 'buckler', 'shield', 'tower', 'helmet']),
      bonus: count,
      maxDex: count.optional(),
      /** As a positive number. */
      checkPenalty: count,
      spellFailure: count.max(100),
    })
    .optional(),
  masterwork: z.boolean().optional(),
  enhancement: count.max(20).optional(),
  material: z.enum(materials).optional(),
  /** Armour's special abilities, such as `shadow`. A weapon's are among its features. */
  qualities: tags.optional(),
  /** What it gives while it is equipped. */
  features: featuresSchema.optional(),
  spell: chosenSpell.extend({ casterLevel }).optional(),
  /** Who can read a scroll. Absent: casters of either kind. */
  magic: z.enum(magicKinds).optional(),
  /** A staff's spells, each with the charges that it takes. */
  staff: z.object({ casterLevel, spells: z.array(chosenSpell.extend({ charges: count })).max(50) }).optional(),
  /** A metamagic rod's feat, and the highest level of spell that it alters. */
  rod: z.object({ feat: z.enum(metamagicFeats), level: count.max(20) }).optional(),
  /** Absent on a potion or a scroll, which is used up, and on whatever works at will. */
  charges: count.optional(),
  /** The charges that its price is for, if it is worth less as they go. */
  newCharges: count.optional(),
  aura: label.optional(),
  casterLevel: casterLevel.optional(),
  crafting: craftingSchema.optional(),
  activations: z.array(activationSchema).max(100).optional(),
  /** Spells can be cast into it, up to so many levels. With `release`, its owner cannot simply cast them out again. */
  stores: z
    .object({ levels: count, single: z.boolean().optional(), release: z.enum(['on a hit', 'never']).optional() })
    .optional(),
  /** What it passes for, and what it takes to be rid of it. */
  cursed: z.object({ seems: name.optional(), freedBy: label.optional() }).optional(),
  artifact: z.boolean().optional(),
  /** The weapons that it lets its wearer use. */
  proficiencies: tags.optional(),
  /** The pounds that it can hold and weigh no more. */
  holds: measure.optional(),
  /** Each one feeds a traveler for a day. */
  food: z.boolean().optional(),
};
export const itemSchema = z.object(itemFields);
export type Item = z.infer<typeof itemSchema>;

export const ownedFields = {
  ...itemFields,
  quantity: count.min(1).max(100_000).default(usual.quantity),
  equipped: z.boolean().default(usual.equipped),
  /** Absent: the main hand, or as many as it needs. */
  hand: z.enum(['off', 'both']).optional(),
  /** What the players know it as, until it is identified. */
  unidentified: name.optional(),
  /** It is in a magic bag, on a mule or at home, and so is no part of the load. */
  stowed: z.boolean().optional(),
  /** The uses that are gone, and when they come back. */
  spent: z.record(id, z.object({ count, until: z.int().optional(), daily: z.boolean().optional() })).optional(),
  /** The spells that have been cast into it. */
  held: z.array(chosenSpell.extend({ casterLevel })).max(50).optional(),
  /** The spell levels that it has absorbed and not yet given out. */
  energy: count.optional(),
};
export const ownedSchema = z.object({ ...ownedFields, id });
export type Owned = z.infer<typeof ownedSchema>;

/** A built caster's choices for one class. They are kept even when the slots for them are gone. */
export const spellChoicesSchema = z.object({
  /** Spells known, or a spellbook. */
  known: z.array(chosenSpell).max(500).default([]),
  /** A spell prepared twice is listed twice. */
  prepared: z.array(chosenSpell).max(500).default([]),
});
export type SpellChoices = z.infer<typeof spellChoicesSchema>;
