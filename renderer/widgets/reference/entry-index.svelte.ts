import { entryKinds, type ListedEntry } from '#shared/model/entry';
import { EntryNames, nameKey } from '#shared/model/entry-names';
import { client } from '../../client/client.svelte';
import { byName } from '../../ui/by-name';
import { reader } from './reader.svelte';
import { EntrySearch } from './search';

const keyOf = ({ kind, name }: ListedEntry) => `${kind} ${nameKey(name)}`;

/** The name and the filters of every entry. Their text stays in the service until one is opened. */
class EntryIndex {
  #builtIn: Promise<ListedEntry[]> | undefined;
  #edition: number | undefined;
  #entries = $state.raw<ListedEntry[] | null>(null);
  #loading: Promise<unknown> = Promise.resolve();

  readonly loaded = $derived(this.#entries !== null);
  readonly search = $derived(
    new EntrySearch((this.#entries ?? []).toSorted((one, other) => byName(one.name, other.name))),
  );

  /** A request for each kind, so that a command never waits for them all. */
  async #readBuiltIn() {
    const entries: ListedEntry[] = [];
    for (const kind of entryKinds) {
      const result = await client.inBackground('builtInEntries', { kind });
      if (result.ok) entries.push(...result.value);
    }
    return entries;
  }

  async #read() {
    const builtIn = await (this.#builtIn ??= this.#readBuiltIn());
    const result = await client.inBackground('ownEntries', { known: this.#edition });
    if (!result.ok || !result.value) return;
    this.#edition = result.value.edition;
    const { entries: own } = result.value;
    const attached = new Set(result.value.attached);
    // The campaign's own feat takes the place of the book's, while a monster or a trap stands beside its namesake.
    const replaced = new Set(own.filter(({ kind }) => kind !== 'monsters' && kind !== 'traps').map(keyOf));
    const kept = replaced.size > 0 ? builtIn.filter((entry) => !replaced.has(keyOf(entry))) : builtIn;
    this.#entries = [
      ...own,
      ...kept.map((entry) => (attached.has(`${entry.kind}/${entry.id}`) ? { ...entry, own: true as const } : entry)),
    ];
    reader.names = new EntryNames(this.#entries);
  }

  /** Resolves once the index is as the last command left it. It costs one short request if nothing has changed. */
  refresh(): Promise<unknown> {
    return (this.#loading = this.#loading.then(() => this.#read()));
  }
}

export const entryIndex = new EntryIndex();
