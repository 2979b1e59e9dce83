import { sheetSchema } from './sheet';
import { abilities } from './vocabulary';
import { count, id, name, whole, z } from './zod';

/** What a companion takes from its master. Negative levels are already off the two levels. */
const masterFiguresSchema = z.object({
  /** In the classes that give this kind of companion. */
  level: count,
  characterLevel: count,
  hp: count,
  bab: whole,
  /** Base save bonuses. */
  saves: z.object({ fort: whole, ref: whole, will: whole }),
  ranks: z.record(z.string(), count),
  charisma: whole,
});
export type MasterFigures = z.infer<typeof masterFiguresSchema>;

/** What its player chose for its bonus Hit Dice, in order. Those that it has too few Hit Dice for are kept, and wait. */
const picksSchema = z.object({
  feats: z.array(name).max(100),
  abilities: z.array(z.enum(abilities)).max(100),
  /** One for each rank. */
  skills: z.array(name).max(1000),
});
export type Picks = z.infer<typeof picksSchema>;

/** What ties a companion to its master. */
export const bondSchema = z.object({
  master: id,
  /** Such as `familiar`. */
  kind: id,
  /** The id of the row that it was chosen by, on its kind's list. */
  species: id.optional(),
  /** It is too far off to share spells. */
  apart: z.boolean().optional(),
  /** Absent for one that advances by itself, as a cohort does. */
  growth: z
    .object({
      /** Its sheet as an ordinary creature. */
      base: sheetSchema,
      /** How many levels lower its master counts, for a creature that is strong to begin with. */
      handicap: count,
      /** What its present sheet was made from. */
      master: masterFiguresSchema,
      picks: picksSchema,
    })
    .optional(),
});
export type Bond = z.infer<typeof bondSchema>;
export type Growth = NonNullable<Bond['growth']>;
