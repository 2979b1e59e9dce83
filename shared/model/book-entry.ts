import { id, label, name, prose, z } from './zod';

export const bookKinds = ['spells', 'powers', 'feats', 'items'] as const;
export type BookKind = (typeof bookKinds)[number];

/** An entry from one of the DM's own books. Only its text is kept, so that a better reader reaches old entries. */
export const bookEntrySchema = z.object({
  kind: z.enum(bookKinds),
  name,
  /** The book that it comes from. */
  source: label.default(''),
  /** All that follows its name. */
  text: prose,
});
export type BookEntry = z.infer<typeof bookEntrySchema>;

export const filedBookEntrySchema = bookEntrySchema.extend({ id });
export type FiledBookEntry = z.infer<typeof filedBookEntrySchema>;
