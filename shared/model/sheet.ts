import { termSchema } from './breakdown';
import { featuresSchema } from './feature';
import { formula } from './formula-text';
import { defensesSchema, modifierSchema } from './modifier';
import { powerSchema, powersKnownSchema, spellcastingSchema, spellLikeSchema } from './power';
import { defaultAttack, defaultSheet } from './defaults';
import { movementFields } from './movement-fields';
import { abilities, creatureTypes, damageTypes, sizes, grips, weaponTraits } from './vocabulary';
import { hefts } from './armor-limits';
import { count, id, label, name, objectWith, prose, tags, whole, z } from './zod';
import { ecologyFields } from './ecology';
import { ownedSchema } from './item';

/** What an attack is made with. A figure that is absent is that of its kind in the book's table. */
export const weaponSchema = z.object({
  /** What feats know it as, such as `longsword` or `bite`. Empty if that is not known. */
  kind: z.string().trim().toLowerCase().max(200),
  grip: z.enum(grips).optional(),
  traits: z.array(z.enum(weaponTraits)).max(20).optional(),
  /** The lowest natural roll that threatens, before any feat or magic. */
  threat: z.int().min(2).max(20).optional(),
  /** For a Medium one with no magic. */
  hardness: count.optional(),
  hp: count.optional(),
  material: z.enum(['wood', 'metal']).optional(),
  /** A composite bow's Strength rating. */
  rating: count.max(20).optional(),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const attackSchema = objectWith(defaultAttack, {
  /** The item that it is made with. `weaponIds` tells the others apart. */
  id: id.optional(),
  name,
  weapon: weaponSchema,
  hand: z.literal('off').optional(),
  bonus: whole,
  /** As printed, with Strength and enhancement in it. Null for an attack that deals no damage. */
  damage: formula.nullable(),
  range: z.enum(['melee', 'ranged']),
  /** In feet, at its printed size. Absent: its wielder's, or what its weapon makes of that. */
  reach: count.max(1000).optional(),
  natural: z.boolean(),
  touch: z.boolean(),
  /** What kinds of damage it deals, all at once. */
  types: z.array(z.enum(damageTypes)),
  /** The lowest natural roll that threatens, as printed. */
  threat: z.int().min(2).max(20),
  multiplier: z.int().min(1).max(10),

  /** The ability behind the attack roll. Absent: Strength in melee, Dexterity at range. */
  ability: z.enum(abilities).optional(),
  /** How much of the Strength bonus the damage holds. Absent: all in melee, none at range. */
  strength: z.number().min(0).max(2).optional(),
  enhancement: count,
  /** Materials, alignments and other tags: `silver`, `good`, `masterwork`, `nonlethal`, `thrown`, `secondary`. */
  properties: tags,
  /** Dice that a critical hit does not multiply. Without a type they are of the weapon's own. */
  extra: z.array(
    z.object({
      name: label.optional(),
      dice: formula,
      type: z.enum(damageTypes).optional(),
      precision: z.boolean().optional(),
      /** Whatever guards against a critical hit guards against it, though it needs no opening as precision does. */
      vital: z.boolean().optional(),
      /** A critical hit brought them. */
      critical: z.boolean().optional(),
    }),
  ),
  riders: z.array(powerSchema),
  /** They take part only in blows with this weapon. */
  features: featuresSchema.optional(),
});
export type Attack = z.infer<typeof attackSchema>;

/** One blow of a full attack: the attack at index `attack`, with its printed figures in this routine. */
export const blowSchema = z.object({
  attack: count,
  bonus: whole,
  damage: formula.optional(),
  strength: z.number().optional(),
});
export type Blow = z.infer<typeof blowSchema>;

const includedSchema = modifierSchema.extend({
  rule: label.optional(),
  /** For a shield bonus, the kind of shield that gives it. Absent: a heavy steel one. */
  shield: name.optional(),
  /** For an armor or shield bonus, what is worn for it: none for bracers or a spell. Absent: see `heftOf`. */
  heft: z.enum(hefts).optional(),
});
export type Included = z.infer<typeof includedSchema>;

/** Null is having no such score. */
const score = count.nullable().default(10);

/** A creature's totals, as a stat block or a paper sheet prints them. */
export const sheetSchema = objectWith(defaultSheet, {
  size: z.enum(sizes),
  type: z.enum(creatureTypes),
  subtypes: tags,
  race: label,
  alignment: label,
  classes: z.array(z.object({ name, level: count.min(1).max(100) })).max(20),
  /** How many of those class levels were taken beside another, and so bring no Hit Die. */
  pairedLevels: count.max(100).optional(),
  /** Hit Dice apart from class levels. */
  racialHitDice: z.number().min(0).max(1000),
  levelAdjustment: count,
  cr: z.number().min(0).nullable(),
  abilities: z.object({ str: score, dex: score, con: score, int: score, wis: score, cha: score }).prefault({}),
  hp: count.min(1),
  hpDice: formula.optional(),
  ac: whole,
  touch: whole,
  flatFooted: whole,
  /** The most Dexterity bonus that its armour allows. */
  maxDex: count.optional(),
  fort: whole,
  ref: whole,
  will: whole,
  initiative: whole,
  bab: whole,
  /** Absent: worked out. Null: it cannot grapple. */
  grapple: whole.nullable().optional(),
  ...movementFields,
  attacks: z.array(attackSchema).max(50),
  /** Printed full attacks. Without any, each weapon has the iterative attacks that the base attack bonus gives. */
  routines: z.array(z.array(blowSchema).min(1).max(50)).max(20),
  /** A feat taken twice is listed twice. */
  feats: z.array(name).max(200),
  /** Total modifiers by the skill's lower-case name. */
  skills: z.record(z.string().toLowerCase(), whole),
  languages: z.array(name).max(200).optional(),
  /** The skill bonuses and bonus feats of its race, which whoever takes its form gains. The totals hold them already. */
  racial: z.object({ skills: z.record(z.string().toLowerCase(), whole), feats: z.array(name).max(200) }).optional(),
  /** Typed bonuses that the totals already hold, such as armour or a ring, so that they take part in stacking. */
  included: z.array(includedSchema),
  /** What a built sheet's totals are made of, apart from ability, size and `included`, by the figure's key. */
  parts: z.record(z.string(), z.array(termSchema)).optional(),
  defenses: defensesSchema,
  /** Its own, beside those that its race, classes and feats give. */
  features: featuresSchema,
  powers: z.array(powerSchema).max(500),
  spellLike: z.array(spellLikeSchema).max(200),
  spellcasting: z.array(spellcastingSchema).max(10),
  casterLevel: count,
  powersKnown: powersKnownSchema.optional(),
  /** The id of the built-in monster that it is, or was made from. */
  monster: id.optional(),
  ...ecologyFields,
  /** What a bestiary's entry carries. It becomes the gear of each creature that is made from it. */
  possessions: z.array(ownedSchema).max(1000).optional(),
  /** Absent: those of the built-in monster. */
  description: prose.optional(),
  leftToDm: prose.optional(),
  /**
   * On a sheet that is another's form. In a `guise` a creature keeps its own type and special qualities, and in a `likeness` its type and scores. A `whole` form
   * takes the place of its sheet. Absent: it is taken as by a spell.
   */
  asForm: z.enum(['guise', 'likeness', 'whole']).optional(),
  /** Only a name and hit points were given, and the rest is assumed. */
  assumed: z.boolean(),
  notes: prose,
}).refine((sheet) => sheet.routines.flat().every((blow) => blow.attack < sheet.attacks.length), {
  path: ['routines'],
  message: 'names an attack that the creature lacks',
});
export type Sheet = z.infer<typeof sheetSchema>;
export type SheetInput = z.input<typeof sheetSchema>;
