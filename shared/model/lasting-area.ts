import { momentSchema } from './creature';
import { powerSchema } from './power';
import { provenanceSchema } from './provenance';
import { id, name, z } from './zod';

/** A cloud, a web or a wall. There is no grid, so the DM says who is in it. */
export const lastingAreaSchema = z.object({
  id,
  name,
  /** As it was cast, with its save DCs worked out. */
  power: powerSchema,
  provenance: provenanceSchema,
  inside: z.array(id),
  /** When it was made. Whoever is ticked in that same turn was there as it was cast. */
  made: momentSchema.optional(),
  /** Whether each creature's spell resistance has stopped it, once that is known. */
  resisted: z.record(id, z.boolean()).optional(),
  /** When it next works on those inside. */
  next: momentSchema,
  /** Null lasts until it is ended. */
  ends: momentSchema.nullable(),
  /** The creature that it moves with. */
  follows: id.optional(),
});
export type LastingArea = z.infer<typeof lastingAreaSchema>;
