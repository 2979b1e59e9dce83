// The fields that parts and steps share.
import { id, z } from './zod';

/** A formula. What it may name depends on where it stands, so it is checked with the whole rule. */
export const formula = z.string().max(500);
export const title = z.string().trim().min(1, 'needs a name').max(80);
/** A counter, a pool or a table, by its name in formulas. */
export const key = z.string().max(100);

export const question = z.string().max(200);

/** A point by its id, and which of the usages that it is described with. */
export const referenceSchema = z.object({ point: id, case: id.optional() });
export type Reference = z.infer<typeof referenceSchema>;
