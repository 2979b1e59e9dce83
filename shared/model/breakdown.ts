import { bonusTypes } from './vocabulary';
import { z } from './zod';

export const termSchema = z.object({
  amount: z.number(),
  label: z.string(),
  type: z.enum(bonusTypes).optional(),
  /** The title of the house rule that brought the term. */
  rule: z.string().optional(),
  /** Why the term does not count. */
  lost: z.string().optional(),
});
export type Term = z.infer<typeof termSchema>;

/** A number that explains itself: the total is the sum of the terms that are not lost. */
export const breakdownSchema = z.object({ total: z.number(), terms: z.array(termSchema) });
export type Breakdown = z.infer<typeof breakdownSchema>;
