import { outcomeSchema } from './power';
import { id, name, whole, z } from './zod';

export const tableRowSchema = z
  .object({
    from: whole,
    to: whole,
    title: name,
    text: z.string().max(2000).optional(),
    /** What the row does to the creature that it falls on. */
    outcomes: z.array(z.lazy(() => outcomeSchema)).optional(),
    /** How a built-in rule recognises a row with behaviour of its own, wherever the DM moves it. */
    key: id.optional(),
  })
  .refine(({ from, to }) => from <= to, 'has a range that runs backwards');
export type TableRow = z.infer<typeof tableRowSchema>;

const rows = z.array(tableRowSchema).min(1, 'needs a row').max(1000);

export const rollTableSchema = z.object({
  /** How many dice are added up, if more than one. */
  count: z.int().min(2).max(10).optional(),
  /** The die's sides. */
  die: z.int().min(2).max(1000),
  rows,
  /** The first whose tag holds, such as `ranged` or `slashing`, is used in place of `rows`. */
  variants: z.array(z.object({ when: name, rows })).optional(),
});
export type RollTable = z.infer<typeof rollTableSchema>;
