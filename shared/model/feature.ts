import { partSchema, type Part } from './part';
import { id, name, z } from './zod';

/** What tells one holder's feature from another's. A feature's formulas can name those that are numbers. */
export interface Params {
  /** What it is for or against: a weapon, a school, a kind of foe. */
  choice?: string;
  amount?: number;
  /** Such as `3d6` or `2d6+9`. */
  dice?: string;
  /** The level in the class that gave it. */
  level?: number;
  [other: string]: number | string | undefined;
}

/**
 * The one way in which a race, class, feat, item, weapon, monster or effect changes a rule. `id` refers to a built-in
 * feature, so that a correction reaches every creature that has it. `parts` are its own, and add to that.
 */
export interface Feature {
  id?: string;
  /** What it is shown as. It decides nothing. */
  name?: string;
  params?: Params;
  /** Parameters that grow with a level, each with its formulas in braces: `{ dice: '{ceil(level / 2)}d6' }`. */
  scaling?: Record<string, string>;
  /** A formula about its holder. The feature works only while that is true. */
  condition?: string;
  parts?: Part[];
  /** The title of the house rule that brought or changed the feat or item that gives it. Never stored. */
  rule?: string;
  /** Its holder has it through a weapon, so what it does to blows is left to that weapon. Never stored. */
  wielded?: true;
}

export const paramsSchema = z.record(id, z.union([z.number(), z.string().max(500)]));

const featureSchema: z.ZodType<Feature, Feature> = z.object({
  id: id.optional(),
  name: name.optional(),
  params: paramsSchema.optional(),
  scaling: z.record(id, z.string().max(500)).optional(),
  condition: z.string().max(500).optional(),
  parts: z
    .array(z.lazy(() => partSchema))
    .max(100)
    .optional(),
});

export const featuresSchema = z.array(featureSchema).max(400);
