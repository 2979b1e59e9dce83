import { abilities, sizes } from './vocabulary';
import { count, name, z } from './zod';

/** What is added to a monster. Whatever is absent stays as it is, or is chosen for it. */
export const improvementSchema = z.object({
  /** The new number of its own kind's Hit Dice. */
  hitDice: count.optional(),
  /** Absent: what its advancement gives at those Hit Dice. */
  size: z.enum(sizes).optional(),
  /** `associated` levels play to its strengths, and add more to its Challenge Rating. */
  levels: z
    .array(z.object({ name, count: count.min(1).max(100), associated: z.boolean().optional() }))
    .max(10)
    .optional(),
  /** Its scores before race: an array, its `own`, or each by itself. Absent: the array that suits its classes. */
  scores: z
    .union([z.enum(['own', 'nonelite', 'elite']), z.partialRecord(z.enum(abilities), count.min(1).max(100))])
    .optional(),
  /** The points that every fourth Hit Die earns. Absent: all go to the score that it needs most. */
  increases: z.partialRecord(z.enum(abilities), count).optional(),
  /** New feats. Any others that it has earned are chosen for it. */
  feats: z.array(name).max(100).optional(),
  /** For a class that has them. Any others are chosen for it. */
  domains: z.array(name).max(10).optional(),
  /** Absent: new class levels come with the gear that they are worth. */
  gear: z.boolean().optional(),
  /** Another number gives other domains and gear. */
  seed: count.optional(),
  templates: z.array(name).max(10).optional(),
});
export type Improvement = z.infer<typeof improvementSchema>;
