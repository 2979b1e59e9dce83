import type { BookEntry, FiledBookEntry } from '../model/book-entry';
import { contentSchemas, pastedPowerSchema, type BookContent } from '../model/content';
import type { DocumentWrite } from '../model/documents';
import type { ReadEntry } from '../import/entries';

const schemas = { ...contentSchemas, powers: pastedPowerSchema };

/** The DM's own books, which every campaign shares, as they were read. */
export class Books {
  /**
   * What makes their spells, powers, feats and items playable. The open campaign's state holds a copy, so that the rules, the lab
   * and a backup need nothing else. An entry that is attached to a built-in one adds only its text.
   */
  readonly content: BookContent | undefined;

  private constructor(readonly entries: readonly ReadEntry[]) {
    const playable = entries.filter(({ attachedTo }) => attachedTo === undefined);
    const lists = (['spells', 'feats', 'items', 'powers'] as const).flatMap((kind) => {
      const list = playable.flatMap(({ content }) => schemas[kind].safeParse(content?.[kind]).data ?? []);
      return list.length > 0 ? [[kind, list]] : [];
    });
    // As a file would hold it, with no undefined field.
    this.content = lists.length > 0 ? JSON.parse(JSON.stringify(Object.fromEntries(lists))) : undefined;
  }

  static async read(documents: readonly Pick<DocumentWrite, 'id' | 'value'>[]): Promise<Books> {
    const filed = documents
      .flatMap(({ id, value }): FiledBookEntry[] => (value ? [{ ...(value as BookEntry), id }] : []))
      .sort((one, other) => (one.id < other.id ? -1 : 1));
    return new Books(filed.length > 0 ? await (await import('../import/entries')).readEntries(filed) : []);
  }

  /** The books once these writes are made. */
  async after(writes: readonly DocumentWrite[]): Promise<Books> {
    const changed = new Map(writes.flatMap(({ kind, id, value }) => (kind === 'entry' ? [[id, value] as const] : [])));
    if (changed.size === 0) return this;
    const kept = this.entries.filter(({ id }) => !changed.has(id)).map(({ id, filed }) => ({ id, value: filed }));
    return Books.read([...kept, ...[...changed].map(([id, value]) => ({ id, value }))]);
  }
}
