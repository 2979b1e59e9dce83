import { untrack } from 'svelte';
import type { Glance, ListedMonster } from '#shared/model/listed-monster';
import type { OwnMonster } from '#shared/model/monster';
import { client } from '../../client/client.svelte';
import { byName } from '../../ui/by-name';

/** As much of a monster as a list needs. `library.whole` gives the rest. */
export interface LibraryEntry extends Pick<OwnMonster, 'name' | 'summary' | 'environment' | 'portrait'> {
  /** A built-in monster's is `book:` and its name. */
  id: string;
  own: boolean;
  glance: Glance;
}

export type LibraryMonster = LibraryEntry & Pick<OwnMonster, 'sheet'>;

/** What a stat block shows, of a monster that may not be saved yet. */
export type Printed = Omit<LibraryMonster, 'id' | 'own' | 'glance'>;

/** The sheets that have been sent, as JSON until they are first wanted. */
const sheets = new WeakMap<LibraryEntry, string | LibraryMonster>();

function fromListing({ sheet, ...listed }: ListedMonster): LibraryEntry {
  const entry = { ...listed, own: true };
  sheets.set(entry, sheet);
  return entry;
}

function withSheet(entry: LibraryEntry): LibraryMonster | undefined {
  const held = sheets.get(entry);
  if (typeof held !== 'string') return held;
  const monster = { ...entry, sheet: JSON.parse(held) as OwnMonster['sheet'] };
  sheets.set(entry, monster);
  return monster;
}

/** The built-in monsters and the DM's own. Nothing is read until `load` is called; from then on it stays fresh. */
class Library {
  #book = $state.raw<LibraryEntry[] | null>(null);
  #own = $state.raw<LibraryEntry[] | null>(null);
  #loading: Promise<unknown> | undefined;
  #reading: Promise<unknown> = Promise.resolve();
  #seen: { campaign: string; edition: number } | null = null;

  readonly loaded = $derived(this.#book !== null && this.#own !== null);
  /** By name, the DM's own ahead of a namesake. Empty until loaded. */
  readonly monsters: readonly LibraryEntry[] = $derived(
    this.#book && this.#own ? [...this.#own, ...this.#book].sort((one, other) => byName(one.name, other.name)) : [],
  );
  readonly #byId = $derived(new Map(this.monsters.map((monster) => [monster.id, monster])));

  get(id: string): LibraryEntry | undefined {
    return this.#byId.get(id);
  }

  /** With their sheets. A built-in monster's is fetched the first time, and one that cannot be is left out. */
  async wholly(entries: readonly LibraryEntry[]): Promise<LibraryMonster[]> {
    const lacking = entries.filter((entry) => !sheets.has(entry));
    const result =
      lacking.length > 0 && (await client.attempt('bookSheets', { names: lacking.map(({ name }) => name) }));
    if (result && result.ok) result.value.forEach((json, index) => sheets.set(lacking[index] as LibraryEntry, json));
    return entries.flatMap((entry) => withSheet(entry) ?? []);
  }

  async whole(entry: LibraryEntry): Promise<LibraryMonster | undefined> {
    return (await this.wholly([entry]))[0];
  }

  /** Resolves once the monsters are as the last command left them. */
  async load(): Promise<readonly LibraryEntry[]> {
    this.#loading ??= client.attempt('bestiary', {}).then((result) => {
      this.#book = result.ok
        ? result.value.map((each) => ({ ...each, id: `book:${each.name}`, own: false, portrait: null }))
        : [];
      $effect.root(() => {
        $effect(() => this.#follow());
      });
    });
    untrack(() => this.#follow());
    await Promise.all([this.#loading, this.#reading]);
    return this.monsters;
  }

  #follow() {
    if (!client.campaign) return;
    const { id: campaign, libraryChange } = client.campaign;
    const { edition, ids } = libraryChange;
    const since = this.#seen?.campaign === campaign ? edition - this.#seen.edition : null;
    if (since === 0) return;
    this.#seen = { campaign, edition };
    this.#reading = this.#read(since === 1 && ids ? ids : undefined);
  }

  async #read(ids: string[] | undefined) {
    const result = await client.attempt('monsters', { ids });
    const kept = result.ok && !ids ? [] : (this.#own ?? []).filter(({ id }) => !ids?.includes(id));
    this.#own = kept.concat(result.ok ? result.value.map(fromListing) : []);
  }
}

export const library = new Library();

/** What `fight.add` needs to know of a monster. */
export const arrivalOf = ({ name, sheet, portrait }: Pick<LibraryMonster, 'name' | 'sheet' | 'portrait'>) => ({
  name,
  sheet,
  picture: portrait,
});
