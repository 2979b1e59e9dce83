import { bonusTypes, damageTypes, modifiable } from './vocabulary';
import { count, label, tags, whole, z } from './zod';

export const modifierFields = {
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
