import { breakdownSchema } from './breakdown';
import { count, rounds, z } from './zod';

export const logLineSchema = z.object({
  tone: z.enum(['plain', 'turn', 'harm', 'heal', 'death', 'cue']),
  /** Words, and numbers that open their breakdown. */
  parts: z.array(z.union([z.string(), breakdownSchema])),
  /** The title of the house rule that was acting. */
  rule: z.string().optional(),
  /** A later line of its entry sums it up, so the log shows it only on request. */
  detail: z.literal(true).optional(),
  /** It belongs in the recap of its game night. */
  milestone: z.enum(['fight', 'death', 'award']).optional(),
});
export type LogLine = z.infer<typeof logLineSchema>;
export type Milestone = NonNullable<LogLine['milestone']>;

/** What one command did. */
export const logEntrySchema = z.object({
  seq: z.int().min(0),
  label: z.string(),
  /** The campaign's clock when the command ended. */
  at: rounds,
  round: count.nullable(),
  /** Milliseconds since 1970. */
  playedAt: z.number(),
  lines: z.array(logLineSchema),
  undone: z.boolean(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;
