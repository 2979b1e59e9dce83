import { powerOrigins } from './vocabulary';
import { count, id, tags, z } from './zod';

/** What an effect, a negative level, an area or a death remembers of the power that left it. */
export const provenanceSchema = z.object({
  /** The creature that caused it, which may be gone. */
  source: id.optional(),
  /** The key of the power. */
  power: id.optional(),
  casterLevel: count.optional(),
  spellLevel: count.optional(),
  /** The same for all that one use left, where they must end together. */
  castingId: id.optional(),
  /** Its caster can end it at will. */
  dismissible: z.boolean().optional(),
  /** Absent where no power left it. */
  origin: z.enum(powerOrigins).optional(),
  /** The power's school and descriptors. */
  descriptors: tags.optional(),
});
export type Provenance = z.infer<typeof provenanceSchema>;
