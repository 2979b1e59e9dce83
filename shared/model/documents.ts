import { bookEntrySchema } from './book-entry';
import { monsterSchema } from './monster';
import { encounterOutlineSchema, encounterSheetsSchema } from './encounter';
import { ownTableSchema } from './own-table';
import { powerSchema } from './power';
import { trapSchema } from './trap';
import { id, name, pictureUrl, prose, z } from './zod';

export const noteSchema = z.object({
  title: name,
  /** Markdown. */
  text: prose,
  /** The real date of the game night that it is about. */
  night: z.iso.date().nullable().default(null),
  /** What the `[[names]]` in the text stood for when it was saved. */
  links: z.array(z.object({ name: prose, id: prose })).optional(),
});

/** What is kept beside the state and loaded when needed. A new kind of document is one line here. */
export const documentSchemas = {
  note: noteSchema,
  encounter: encounterOutlineSchema,
  encounterSheets: encounterSheetsSchema,
  power: powerSchema,
  trap: trapSchema,
  table: ownTableSchema,
  monster: monsterSchema,
  entry: bookEntrySchema,
  picture: z.object({ url: pictureUrl }),
};

export type DocumentKind = keyof typeof documentSchemas;
export type DocumentValue<Kind extends DocumentKind = DocumentKind> = z.infer<(typeof documentSchemas)[Kind]>;
export const documentKind = z.enum(Object.keys(documentSchemas) as [DocumentKind]);

export interface StoredDocument<Kind extends DocumentKind = DocumentKind> {
  kind: Kind;
  id: string;
  value: DocumentValue<Kind>;
}

export const storedDocumentSchema = z.discriminatedUnion(
  'kind',
  Object.entries(documentSchemas).map(([kind, value]) => z.object({ kind: z.literal(kind), id, value })) as never,
) as z.ZodType<StoredDocument, StoredDocument>;

/** A write, or with null a deletion. */
export interface DocumentWrite {
  kind: DocumentKind;
  id: string;
  value: DocumentValue | null;
}
export interface DocumentChange extends DocumentWrite {
  before: DocumentValue | null;
}
