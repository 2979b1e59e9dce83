import { creatureSchema } from './creature';
import type { z } from './zod';

/** One creature of its own, ready to be added. Its gear is its sheet's possessions. */
export const individualSchema = creatureSchema.pick({
  name: true,
  alias: true,
  sheet: true,
  build: true,
  spellChoices: true,
});
export type Individual = z.infer<typeof individualSchema>;
