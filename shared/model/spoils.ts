import { hoardSchema } from './ecology';
import { ownedSchema } from './item';
import { sizes } from './vocabulary';
import { count, id, label, name, rounds, whole, z } from './zod';

export const MOST_STASHED = 5000;

/** What one foe of a fight leaves behind it. */
export const remainsSchema = z.object({
  name,
  cr: z.number().min(0).nullable(),
  /** Absent: its stat block does not say. */
  treasure: hoardSchema.optional(),
  beaten: z.boolean(),
  /** Absent if it took its belongings away with it. */
  carried: z
    .object({
      size: z.enum(sizes),
      copper: z.int().min(0),
      gear: z.array(ownedSchema),
      /** The weapons that a stat block names, and its armor and shield, of which it may give only the bonus. */
      arms: z.array(name),
      worn: z.array(z.object({ label, amount: whole })),
    })
    .optional(),
});
export type Remains = z.infer<typeof remainsSchema>;

/** What is still to be had from the last fight. */
export const spoilsSchema = z.object({
  fight: id,
  from: name,
  foes: z.array(remainsSchema),
  rolled: z.boolean(),
  looted: z.boolean(),
});
export type Spoils = z.infer<typeof spoilsSchema>;

/** The treasure that the party last found, as the players know it. */
export const findSchema = z.object({
  at: rounds,
  from: name,
  copper: z.int().min(0),
  things: z.array(z.object({ title: name, quantity: count })),
});
