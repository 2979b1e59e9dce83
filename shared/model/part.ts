// What features and the DM's rules are made of. A part can leave an effect, which holds features, so the schemas that
// close that circle are lazy.
import { flagIds } from './flags';
import { defensesSchema, modifierSchema } from './modifier';
import { outcomeSchema, powerSchema } from './power';
import { rollTableSchema } from './roll-table';
import { abilities, saves } from './vocabulary';
import { id, whole, z } from './zod';

/** A formula. What it may name depends on where it stands, so it is checked with the whole rule. */
const formula = z.string().max(500);
export const title = z.string().trim().min(1, 'needs a name').max(80);

/** Done to the other creature in the event, such as the victim of a critical, or to an action's target. */
const other = z.boolean().optional();

const plainSteps = [
  z.object({ kind: z.literal('outcome'), other, outcome: z.lazy(() => outcomeSchema) }),
  z.object({ kind: z.literal('table'), other, table: z.lazy(() => rollTableSchema) }),
  /** Adds to a counter, or with `set` replaces it. */
  z.object({
    kind: z.literal('counter'),
    other,
    counter: z.string().max(100),
    amount: formula,
    set: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('lose'), other, ability: z.enum(abilities), amount: formula }),
  z.object({ kind: z.literal('xp'), other, amount: formula }),
  z.object({ kind: z.literal('stabilize'), other }),
] as const;
const branch = z.array(z.discriminatedUnion('kind', plainSteps)).max(20);

const stepSchema = z.discriminatedUnion('kind', [
  ...plainSteps,
  z.object({ kind: z.literal('save'), other, save: z.enum(saves), dc: formula, failure: branch, success: branch }),
]);
export type Step = z.infer<typeof stepSchema>;
export type PlainStep = Exclude<Step, { kind: 'save' }>;

const steps = z.array(stepSchema).max(20);
export { steps as stepsSchema };
/** The part counts only while this is true. */
const condition = formula.optional();

/** A point by its id, and which of the usages that it describes. */
const reference = { point: id, case: id.optional() };

export const partSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('number'), ...reference, formula }),
  /** Sets a field of a value on its way through a pipeline. */
  z.object({ kind: z.literal('stage'), ...reference, formula, condition }),
  z.object({
    kind: z.literal('modifier'),
    modifier: modifierSchema.extend({ amount: z.union([whole, formula]) }),
    condition,
  }),
  /** With `amount`, that is the strength of each resistance, damage reduction and spell resistance in it. */
  z.object({ kind: z.literal('defense'), defenses: defensesSchema, amount: formula.optional() }),
  z.object({ kind: z.literal('flag'), flag: z.enum(flagIds) }),
  /** `uses` is a formula for its uses a day. Unless the power has a caster level, that is the level in the class that gave it. */
  z.object({ kind: z.literal('power'), power: z.lazy(() => powerSchema), uses: formula.optional() }),
  z.object({ kind: z.literal('trigger'), ...reference, condition, steps }),
  /** `spends` is a counter, of which it takes 1. */
  z.object({ kind: z.literal('action'), label: title, spends: z.string().max(100).optional(), condition, steps }),
  z.object({ kind: z.literal('counter'), name: title, start: whole.min(0), most: whole.min(1).optional() }),
]);
export type Part = z.infer<typeof partSchema>;
export type PartOf<Kind extends Part['kind']> = Extract<Part, { kind: Kind }>;
