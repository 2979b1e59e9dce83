import type { FiledBookEntry } from '../../model/book-entry';
import type { Entry, ListedEntry } from '../../model/entry';
import type { OwnMonster } from '../../model/monster';

/** An entry as a window shows it. */
export interface ShownEntry extends Pick<
  Entry,
  'kind' | 'id' | 'name' | 'brief' | 'figures' | 'description' | 'plays' | 'leftToDm'
> {
  /** Where it comes from, if it is not built in. */
  source?: string;
  houseRules?: { title: string; says: string }[];
  /** One of the DM's own, which is shown as its stat block. */
  monster?: OwnMonster;
  guesses?: string[];
  /** The DM's text for a built-in entry. */
  attached?: { id: string; source: string; text: string }[];
  /** What the DM's books hold of it, to edit or delete. */
  filed?: FiledBookEntry[];
}

export function shown({ kind, id, name, brief, figures, description, plays, leftToDm }: Entry): ShownEntry {
  return { kind, id, name, brief, figures, description, plays, leftToDm };
}

export function listed({ kind, id, name, aliases, brief, filters }: Entry): ListedEntry {
  return { kind, id, name, filters, ...(aliases && { aliases }), ...(brief && { brief }) };
}
