import { paramsSchema } from './feature';
import { formula } from './formula-text';
import { periodNames } from './item-uses';
import { stepsSchema } from './step';
import { powerSchema } from './power';
import { actionCosts } from './vocabulary';
import { count, id, label, name, z } from './zod';

export const chosenSpell = z.object({ name, level: count.max(20) });
export const casterLevel = count.min(1).max(100);

/** Something that a creature must be. Without a `condition`, a formula about it, only the DM can judge. */
export const qualificationSchema = z.object({ says: label, condition: z.string().max(500).optional() });
export type Qualification = z.infer<typeof qualificationSchema>;

/** One thing that an item does when it is activated. With no spell, power, steps or deed, it is only counted. */
export const activationSchema = z.object({
  /** Absent: that of its spell or its power. */
  name: name.optional(),
  summary: label.optional(),
  /** Without `casterLevel` the item's counts, and without `dc` the lowest for the spell's level. */
  spell: chosenSpell.extend({ casterLevel: casterLevel.optional(), dc: count.optional() }).optional(),
  power: powerSchema.optional(),
  /** The other creature in them is the first target. */
  steps: stepsSchema.optional(),
  /** Built-in behavior that data cannot say. It decides whether the spell or the power comes about. */
  deed: z.object({ id, params: paramsSchema.optional() }).optional(),
  wearerOnly: z.boolean().optional(),
  /** Absent: as long as its spell takes, or a standard action. */
  action: z.enum(actionCosts).optional(),
  /** Absent: at will. */
  uses: count.optional(),
  /** When its uses come back. Absent: each day. */
  per: z.enum(periodNames).optional(),
  /** Activations of one item with the same pool share their uses. */
  pool: id.optional(),
  /** How many uses it takes. Absent: one. */
  takes: count.optional(),
  /** It stays on until it is switched off, and its uses are rounds. */
  sustained: z.boolean().optional(),
  /** The rounds that its effects last, in place of their own duration. */
  lasts: formula.optional(),
  /** How many of the item's charges it takes. */
  charges: count.optional(),
  /** It uses the item up. */
  consumes: z.boolean().optional(),
  needs: qualificationSchema.optional(),
  /** Like a wand, it needs its spell on the user's class list. */
  triggered: z.boolean().optional(),
  /** It happens by itself as the item is put on or taken up. */
  donned: z.boolean().optional(),
});
export type Activation = z.infer<typeof activationSchema>;

/** What making an item takes, beside a caster level as high as the item's. */
export const craftingSchema = z.object({
  feats: z.array(name).max(20),
  /** One spell from each list. */
  spells: z.array(z.array(name).min(1).max(20)).max(50).optional(),
  maker: z.array(qualificationSchema).max(10).optional(),
  /** A caster level that its maker needs, if that is above the item's. */
  casterLevel: casterLevel.optional(),
  /** In gold pieces and experience points, where they are not a half and a twenty-fifth of its price. */
  cost: z.object({ gold: z.number().min(0).max(1e9), xp: count }).optional(),
});
export type Crafting = z.infer<typeof craftingSchema>;
