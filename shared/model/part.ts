// What features and the DM's rules are made of. A part can leave an effect, which holds features, so the schemas that
// close that circle are lazy.
import { flagIds } from './flags';
import { defensesSchema, modifierSchema } from './modifier';
import { powerSchema } from './power';
import { rollTableSchema } from './roll-table';
import { formula, key, question, referenceSchema, title } from './part-fields';
import { stepsSchema, type Step } from './step';
import { actionCosts } from './vocabulary';
import { label, whole, z } from './zod';

const steps: z.ZodType<Step[], Step[]> = z.lazy(() => stepsSchema);
/** The part counts only while this is true. */
const condition = formula.optional();
/** The DM must answer yes to this too. */
const ask = question.optional();
const reference = referenceSchema.shape;
/** Where its usage has options, `formula` is the key of one. `subject` is what else the usage has the DM name. */
const answer = { ...reference, formula, subject: label.optional(), condition };
const shown = z.enum(['everyone', 'dm', 'nobody']).optional();

const featurePart = z.discriminatedUnion('kind', [
  /** Only a number that can be rolled can ask, and its steps follow a yes. */
  z.object({ kind: z.literal('number'), ...answer, ask, steps: steps.optional() }),
  /** Sets a field of a value on its way through a pipeline, or adds a term to a tally. The steps follow if it does. */
  z.object({ kind: z.literal('stage'), ...answer, ask, steps: steps.optional() }),
  /** Its steps take the place of a decision's outcome. */
  z.object({ kind: z.literal('instead'), ...reference, condition, ask, steps }),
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
  /** Damage reduction that nothing overcomes, and that adds to any other of that kind. */
  z.object({ kind: z.literal('reduction'), amount: formula }),
  z.object({ kind: z.literal('trigger'), ...reference, condition, ask, steps }),
  /** `spends` is a counter or a pool, of which it takes `price`, or else 1. */
  z.object({
    kind: z.literal('action'),
    label: title,
    takes: z.enum(actionCosts).optional(),
    spends: key.optional(),
    price: formula.optional(),
    condition,
    steps,
  }),
  z.object({ kind: z.literal('counter'), name: title, start: whole.min(0), most: whole.min(1).optional(), shown }),
  /** It starts full, and only a creature of which its condition is true has it. */
  z.object({
    kind: z.literal('pool'),
    name: title,
    size: formula,
    condition,
    refill: referenceSchema.optional(),
    shown,
  }),
  /** A formula under a name, which other formulas can use. */
  z.object({ kind: z.literal('value'), name: title, formula, shown }),
  z.object({ kind: z.literal('table'), name: title, table: z.lazy(() => rollTableSchema) }),
  /** A circumstance that the DM can switch on, and that formulas can read. */
  z.object({ kind: z.literal('switch'), name: title, on: z.enum(['attack', 'fight']) }),
]);

export const partSchema = z.discriminatedUnion('kind', [
  ...featurePart.options,
  /** A story award, whose amount is a formula of the character's `level`. */
  z.object({ kind: z.literal('award'), name: title, amount: formula }),
  /** Its `prerequisite` is a formula of the level and the ability modifiers. */
  z.object({
    kind: z.literal('feat'),
    name: title,
    group: title.optional(),
    prerequisite: formula.optional(),
    parts: z.array(featurePart).max(30),
  }),
]);
export type Part = z.infer<typeof partSchema>;
export type PartOf<Kind extends Part['kind']> = Extract<Part, { kind: Kind }>;
/** Those that whoever holds a feature can have. */
export type FeaturePart = z.infer<typeof featurePart>;
