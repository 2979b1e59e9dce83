import { formula } from './formula-text';
import { abilities, conditionIds, damageTypes } from './vocabulary';
import { count, name, z } from './zod';

/** What is left of a body that is not whole: some small part, such as dust, or nothing at all. */
export const bodyStates = ['remains', 'destroyed'] as const;

/** The outcomes that a poison or a disease can have. They come long after the bite, so formulas hold only dice. */
const symptomSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ability'), ability: z.enum(abilities), amount: formula, drain: z.boolean().optional() }),
  z.object({ kind: z.literal('condition'), condition: z.enum(conditionIds), rounds: formula.optional() }),
  z.object({ kind: z.literal('damage'), amount: formula, type: z.enum(damageTypes) }),
  z.object({ kind: z.literal('death') }),
  z.object({ kind: z.literal('cue'), text: z.string().max(2000) }),
]);
export type Symptom = z.infer<typeof symptomSchema>;
const symptoms = z.array(symptomSchema).max(20);

export const poisonSchema = z.object({
  type: z.literal('poison'),
  name,
  dc: count,
  initial: symptoms,
  secondary: symptoms,
});

/** It makes its own Fortitude saves, so a power that carries one needs no `save`. */
export const afflictionSchema = z.discriminatedUnion('type', [
  poisonSchema,
  z.object({
    type: z.literal('disease'),
    name,
    dc: count,
    /** In days, or with `inMinutes` in minutes. */
    incubation: formula,
    inMinutes: z.boolean().optional(),
    damage: symptoms,
    /** The saves in a row that end it, if not two. Null: only magic does. */
    savesToRecover: count.min(1).nullable().optional(),
    /** What a second failed save adds to each bout: blindness after 2 or more damage, or a point of it as drain. */
    complication: z.enum(['blindness', 'drain']).optional(),
    /** It outlasts death, and immunity to natural disease does not keep it off. */
    supernatural: z.boolean().optional(),
    /** It is a curse too, which must be broken before it can be cured. That, and any healing spell, takes a caster level check. */
    curseDc: count.optional(),
    /** What it leaves of those whom it kills. */
    body: z.enum(bodyStates).optional(),
  }),
]);
export type Affliction = z.infer<typeof afflictionSchema>;
export type Poison = Extract<Affliction, { type: 'poison' }>;
export type Disease = Extract<Affliction, { type: 'disease' }>;
