// What the Reference shows of a spell, a feat, a monster or a rule.

// prettier-ignore
export const entryKinds = [
  'spells', 'powers', 'feats', 'classes', 'class-features', 'races', 'templates', 'items', 'traps', 'monsters', 'abilities',
  'types', 'conditions', 'skills', 'actions', 'rules',
] as const;
export type EntryKind = (typeof entryKinds)[number];

/**
 * How much of an entry the app applies. `full`: every clause that changes a number, a roll or a condition. `partly`: all
 * but those in `leftToDm`. `reference`: it has no such clause.
 */
export type Plays = 'full' | 'partly' | 'reference';

export interface Described {
  /** Enough to rule from with the book shut. A blank line parts paragraphs. */
  description: string;
  plays: Plays;
  /** One sentence for each clause that the DM must apply. */
  leftToDm: string[];
}

export interface Entry extends Described {
  kind: EntryKind;
  /** Unique within its kind. */
  id: string;
  name: string;
  /** Other names by which it is found. */
  aliases?: string[];
  /** The lines at its head, such as `['Range', 'Close']`. */
  figures: [label: string, value: string][];
  /** Lower-case words that a search can narrow by, such as `druid 4` and `fortitude`. */
  filters: string[];
  /** A few words for beside its name, such as its school. */
  brief?: string;
  /** The ids of the points that decide its matter. A house rule that plugs into one of them changes the entry. */
  points?: string[];
  /** Its typed figures, which `inspect content` prints. */
  facts?(): object;
}

/** What a search needs of an entry. `own` marks one that is the DM's, or has text of theirs. */
export type ListedEntry = Pick<Entry, 'kind' | 'id' | 'name' | 'aliases' | 'brief' | 'filters'> & { own?: true };

/** `applies` says whether the app applies any of it. What is left to the DM makes it `partly` either way. */
export const described = (description: string, applies: boolean, leftToDm: string[] = []): Described => ({
  description,
  plays: leftToDm.length > 0 ? 'partly' : applies ? 'full' : 'reference',
  leftToDm,
});
