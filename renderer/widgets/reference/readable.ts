import type { EntryKind } from '#shared/model/entry';

/** Attributes with which a right click on an element, or F1, opens the entry of that name. */
export const readable = (name: string, kind?: EntryKind, of?: string) => ({
  'data-entry': name,
  'data-entry-kind': kind,
  'data-entry-of': of,
});
