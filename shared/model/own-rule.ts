import { partSchema, title } from './part';
import { z } from './zod';

/** A rule that the DM made in forms: the parts of a feature that every creature has. */
export const ownRuleSchema = z.object({
  title,
  /** The DM's own words, for the handout. */
  note: z.string().max(5000).optional(),
  parts: z.array(partSchema).max(30),
});
export type OwnRule = z.infer<typeof ownRuleSchema>;
