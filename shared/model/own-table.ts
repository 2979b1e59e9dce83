import { rollTableSchema } from './roll-table';
import { grounds, warmths, type GroundId, type Warmth } from './tables/sighting';
import { count, id, name, prose, whole, z } from './zod';

export const groundSchema = z.enum(Object.keys(grounds) as [GroundId]);

/** One of the campaign's roll tables. Its rows are words, and what they hold is read from those. */
export const ownTableSchema = rollTableSchema.omit({ variants: true }).extend({
  name,
  /** Where its creatures are met. */
  ground: groundSchema.optional(),
  /** What the `[[names]]` in its rows stood for when it was saved. */
  links: z.array(z.object({ name: prose, id: prose })).optional(),
});
export type OwnTable = z.infer<typeof ownTableSchema>;

/** What a wandering-monster table is drawn for. The same seed draws the same table. */
export const wildsSchema = z.object({
  ground: groundSchema,
  warmth: z.enum(Object.keys(warmths) as [Warmth]),
  level: count.min(1).max(30),
  seed: count,
});
export type Wilds = z.infer<typeof wildsSchema>;

/** Something that a row names. */
const holdingSchema = z.object({
  kind: z.enum(['monster', 'own monster', 'phrase', 'encounter', 'table', 'hoard', 'coins', 'item']),
  /** An id, or the words that describe it. For coins, the kind of coin. */
  subject: name,
  name,
  /** How many creatures, coins, items or rolls. For a hoard, its level. */
  amount: z.int().min(0).max(1e9),
  /** The dice among its words that take the place of `amount`. */
  dice: prose.optional(),
});
export type Holding = z.infer<typeof holdingSchema>;

const partSchema = z.object({ text: prose, holds: holdingSchema.optional() });
export type RowPart = z.infer<typeof partSchema>;

/** A table whose rows have been read, ready to roll. */
export const readTableSchema = ownTableSchema.omit({ links: true }).extend({
  id,
  rows: z.array(z.object({ from: whole, to: whole, parts: z.array(partSchema) })),
});
export type ReadTable = z.infer<typeof readTableSchema>;

/** The last roll on a table. It is secret from the players. */
export const drawnSchema = z.object({
  name,
  ground: groundSchema.optional(),
  /** One for each table that was rolled, and `depth` tables led to it. */
  rolls: z.array(z.object({ table: name, roll: whole, text: prose, depth: count })),
  /** What has still to be set on the table or taken. */
  holdings: z.array(holdingSchema),
});
export type Drawn = z.infer<typeof drawnSchema>;
