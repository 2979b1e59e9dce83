// The last lines of a stat block: what a creature hoards, and how it grows.
import { hoardLimits, sizes } from './vocabulary';
import { count, label, z } from './zod';

const share = z.number().min(0).max(100);

/**
 * Multiples of the standard treasure for its Challenge Rating. A whole number is so many rolls. Below 1, coins are
 * multiplied by it, and for goods and items it is the chance of one roll.
 */
export const hoardSchema = z.object({
  coins: share,
  goods: share,
  items: share,
  goodsOnly: z.enum(hoardLimits).optional(),
  itemsOnly: z.enum(hoardLimits).optional(),
  /** What it always has as well, such as its weapons. */
  plus: z.string().max(2000).optional(),
});
export type Hoard = z.infer<typeof hoardSchema>;

export const growthSchema = z.object({
  /** The size that it has at each range of Hit Dice. Without `to` the range has no end. */
  hitDice: z.array(z.object({ from: count, to: count.optional(), size: z.enum(sizes) })).max(20),
  byClass: z.boolean(),
});
export type Growth = z.infer<typeof growthSchema>;

export const ecologyFields = {
  organization: label.optional(),
  /** Absent: not known. */
  treasure: hoardSchema.optional(),
  advancement: growthSchema.optional(),
};
