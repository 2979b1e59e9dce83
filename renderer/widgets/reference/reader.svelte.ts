import type { EntryKind, ListedEntry } from '#shared/model/entry';
import type { EntryNames } from '#shared/model/entry-names';

/** A name whose entry is to be read. */
export interface Wanted {
  name: string;
  /** Settles which entry is meant, where several have the name. */
  kind?: EntryKind;
  /** The id of the creature for whom a spell's figures are worked out. */
  of?: string;
}

/** All of the Reference that the first screen holds. The rest loads after it, and until then names are plain text. */
class Reader {
  names = $state.raw<EntryNames<ListedEntry>>();
  /** What has been opened since the pane was last shut. The last is shown. */
  trail = $state.raw<Wanted[]>([]);

  open(wanted: Wanted) {
    this.trail = [wanted];
  }
}

export const reader = new Reader();
