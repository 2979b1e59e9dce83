// Reads what the DM pastes from their own books.
import { entriesOf } from '../../content/entries';
import { bookKinds, type BookEntry, type BookKind, type FiledBookEntry } from '../../model/book-entry';
import type { Entry } from '../../model/entry';
import { EntryNames, nameKey } from '../../model/entry-names';
import { readFeat } from './feat';
import { readItem } from './item';
import type { Reading } from './reading';
import { readSpell } from './spell';

export { splitEntries } from './split';

export interface ReadEntry extends Entry, Reading {
  kind: BookKind;
  filed: FiledBookEntry;
  /** The id of the built-in entry of its name. Its text is shown there, and the built-in rules go on playing. */
  attachedTo?: string;
}

/** Pasting an entry again replaces it. */
export const filed = (entry: BookEntry): FiledBookEntry => ({
  ...entry,
  id: `${entry.kind}-${nameKey(entry.name).replaceAll(' ', '-')}`.slice(0, 90),
});

const indexes = new WeakMap<Entry[], EntryNames<Entry>>();

async function builtInNames(kind: BookKind): Promise<EntryNames<Entry>> {
  const entries = await entriesOf(kind);
  if (!indexes.has(entries)) indexes.set(entries, new EntryNames(entries));
  return indexes.get(entries) as EntryNames<Entry>;
}

/** They are read together, and with the `others` that the DM has, since one may be “like” another or need it. */
export async function readEntries(
  entries: readonly FiledBookEntry[],
  others: readonly FiledBookEntry[] = [],
): Promise<ReadEntry[]> {
  const kinds = bookKinds.filter((kind) => entries.some((entry) => entry.kind === kind));
  const builtIn = new Map(await Promise.all(kinds.map(async (kind) => [kind, await builtInNames(kind)] as const)));
  const own = new EntryNames([...entries, ...others]);
  const ownNamed = (name: string, kind: BookKind) => own.all(name).find((entry) => entry.kind === kind);
  const builtInNamed = (name: string, kind: BookKind) => builtIn.get(kind)?.all(name)[0];

  const readings = new Map<BookEntry, Reading | undefined>();
  const readingOf = (entry: BookEntry): Reading | undefined => {
    // Two spells may each claim to be like the other.
    if (!readings.has(entry)) readings.set(entry, undefined).set(entry, read(entry));
    return readings.get(entry);
  };
  function read(entry: BookEntry): Reading {
    const { kind } = entry;
    if (kind === 'items') return readItem(entry);
    if (kind === 'feats') return readFeat(entry, (name) => !!(ownNamed(name, kind) ?? builtInNamed(name, kind)));
    return readSpell(entry, (name) => {
      const model = ownNamed(name, kind);
      return (model ? readingOf(model) : builtInNamed(name, kind))?.figures;
    });
  }

  return entries.map((entry) => {
    const { id, kind, name } = entry;
    return { ...(readingOf(entry) as Reading), kind, id, name, filed: entry, attachedTo: builtInNamed(name, kind)?.id };
  });
}
