import { formula } from './formula-text';
import { abilities, bonusTypes, conditionIds, damageTypes, modifiable, saves } from './vocabulary';
import { count, id, label, name, tags, whole, z } from './zod';

const modifierFields = {
  stat: z.enum(modifiable),
  type: z.enum(bonusTypes).optional(),
  /** It applies only where every one of these holds, such as `melee`, `fear`, `hide` or `vs evil`. */
  when: tags.optional(),
  label: label.optional(),
};
export const modifierSchema = z.object({ ...modifierFields, amount: whole });
export type Modifier = z.infer<typeof modifierSchema>;

/** What gets through: any one of the lists, of which every tag must be present. None for DR n/—. */
export const reductionSchema = z.object({ amount: count, bypass: z.array(tags) });

export const defensesSchema = z.object({
  reduction: z.array(reductionSchema).optional(),
  resistances: z.partialRecord(z.enum(damageTypes), count).optional(),
  /** Damage types, conditions, and tags such as `poison`, `energy drain` or `critical hits`. */
  immunities: tags.optional(),
  vulnerabilities: tags.optional(),
  spellResistance: count.optional(),
  fastHealing: count.optional(),
  /** `bypass` names what deals lethal damage. */
  regeneration: reductionSchema.optional(),
  /** The percentage of attacks that miss. */
  missChance: count.max(100).optional(),
});
export type Defenses = z.infer<typeof defensesSchema>;

/** What an effect does to its bearer, apart from modifiers. */
export const effectTraits = {
  /** Effects with the same key overlap rather than stack. */
  key: id,
  name,
  conditions: z.array(z.enum(conditionIds)).optional(),
  defenses: defensesSchema.optional(),
  /** Qualities that rules look for, such as `evasion` or `extra attack`. */
  features: tags.optional(),
  /** What kind of effect it is, for whatever removes it: `spell`, `poison`, `fear`. */
  tags: tags.optional(),
  summary: label.optional(),
};

export const effectRecipeSchema = z.object({
  ...effectTraits,
  modifiers: z.array(z.object({ ...modifierFields, amount: z.union([whole, formula]) })).optional(),
});
export type EffectRecipe = z.infer<typeof effectRecipeSchema>;

/** Formulas may name `cl` (caster level), `level` (the user's Hit Dice) and the user's modifiers, `str` to `cha`. */
export const outcomeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('damage'),
    amount: formula,
    type: z.enum(damageTypes),
    nonlethal: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('heal'), amount: formula }),
  z.object({ kind: z.literal('temporary-hp'), amount: formula, rounds: formula }),
  /** Without `rounds` it lasts until removed. */
  z.object({ kind: z.literal('effect'), effect: effectRecipeSchema, rounds: formula.optional() }),
  z.object({ kind: z.literal('condition'), condition: z.enum(conditionIds), rounds: formula.optional() }),
  z.object({ kind: z.literal('ability'), ability: z.enum(abilities), amount: formula, drain: z.boolean().optional() }),
  /** With `rounds` they fade by themselves; otherwise each calls for a save at `dc` a day later. */
  z.object({
    kind: z.literal('negative-levels'),
    amount: formula,
    dc: formula.optional(),
    rounds: formula.optional(),
    /** Temporary hit points that the drainer gains for each level. */
    feeds: count.optional(),
  }),
  z.object({ kind: z.literal('death') }),
  /** Ends the effects that have one of these as a key, a tag or a condition. */
  z.object({ kind: z.literal('remove'), what: tags }),
  z.object({ kind: z.literal('cue'), text: z.string().max(2000) }),
]);
export type Outcome = z.infer<typeof outcomeSchema>;

/** A spell, a breath weapon, a rider on a hit: anything that does something to targets. */
export const powerSchema = z.object({
  key: id,
  name,
  summary: label.optional(),
  /** Descriptors that immunities and conditional save bonuses match, such as `fire`, `poison` or `mind-affecting`. */
  tags: tags.optional(),
  /** Without `dc`, the user gives it. A made save halves the damage, or brings `onSave` in place of `outcomes`. */
  save: z.object({ kind: z.enum(saves), dc: count.optional(), half: z.boolean().optional() }).optional(),
  spellResistance: z.boolean().optional(),
  casterLevel: count.optional(),
  outcomes: z.array(outcomeSchema),
  onSave: z.array(outcomeSchema).optional(),
  /** Its DC was worked out by the rulebook's formula rather than read. */
  derived: z.boolean().optional(),
});
export type Power = z.infer<typeof powerSchema>;
