import { list } from '../../engine/points';

/** A list that gives a spell in only some of its forms, as the Animal domain gives only animals. */
export interface ListLimit {
  /** The spell's key. */
  spell: string;
  /** The name of the class or the domain. */
  list: string;
  /** The names of the versions that it allows, or the types, subtypes and alignments that may be summoned. */
  kinds: string[];
}

export const listLimits = list<ListLimit>('list-limits', 'Spells that a list gives only in part');
