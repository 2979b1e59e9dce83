import { partSchema } from './part';
import { title } from './part-fields';
import { id, z } from './zod';

/** A rule that the DM made in forms: the parts of a feature that every creature has. */
export const ownRuleSchema = z.object({
  title,
  /** The DM's own words, for the handout. */
  note: z.string().max(5000).optional(),
  parts: z.array(partSchema).max(60),
  /** The ids of the rules that it cannot be used with, beside those that replace the same decision. */
  excludes: z.array(id).max(50).optional(),
});
export type OwnRule = z.infer<typeof ownRuleSchema>;
