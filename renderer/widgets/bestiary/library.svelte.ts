import { untrack } from 'svelte';
import type { Glance, ListedMonster } from '#shared/model/listed-monster';
import type { OwnMonster } from '#shared/model/monster';
import { client } from '../../client/client.svelte';
import { byName } from '../../ui/by-name';

export interface LibraryMonster extends Pick<OwnMonster, 'name' | 'summary' | 'environment' | 'sheet'> {
  /** A built-in monster's is `book:` and its name. */
  id: string;
  own: boolean;
  portrait: OwnMonster['portrait'];
  /** For lists, since reading `sheet` may have to parse it. */
  glance: Glance;
}

/** What a stat block shows, of a monster that may not be saved yet. */
export type Printed = Omit<LibraryMonster, 'id' | 'own' | 'glance'>;

function fromListing(
  { id, name, summary, environment, portrait, glance, sheet: json }: ListedMonster,
  own: boolean,
): LibraryMonster {
  let sheet: OwnMonster['sheet'] | undefined;
  return {
    id,
    name,
    summary,
    environment,
    portrait,
    glance,
    own,
    get sheet() {
      return (sheet ??= JSON.parse(json) as OwnMonster['sheet']);
    },
  };
}

/** The built-in monsters and the DM's own. Nothing is read until `load` is called; from then on it stays fresh. */
class Library {
  #book = $state.raw<LibraryMonster[] | null>(null);
  #own = $state.raw<LibraryMonster[] | null>(null);
  #loading: Promise<unknown> | undefined;
  #reading: Promise<unknown> = Promise.resolve();
  #seen: { campaign: string; edition: number } | null = null;

  readonly loaded = $derived(this.#book !== null && this.#own !== null);
  /** By name, the DM's own ahead of a namesake. Empty until loaded. */
  readonly monsters: readonly LibraryMonster[] = $derived(
    this.#book && this.#own ? [...this.#own, ...this.#book].sort((one, other) => byName(one.name, other.name)) : [],
  );
  readonly #byId = $derived(new Map(this.monsters.map((monster) => [monster.id, monster])));

  get(id: string): LibraryMonster | undefined {
    return this.#byId.get(id);
  }

  /** Resolves once the monsters are as the last command left them. */
  async load(): Promise<readonly LibraryMonster[]> {
    this.#loading ??= client.attempt('bestiary', {}).then((result) => {
      this.#book = result.ok ? result.value.map((each) => fromListing(each, false)) : [];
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
    this.#own = kept.concat(result.ok ? result.value.map((each) => fromListing(each, true)) : []);
  }
}

export const library = new Library();

/** What `fight.add` needs to know of a monster. */
export const arrivalOf = ({ name, sheet, portrait }: Pick<LibraryMonster, 'name' | 'sheet' | 'portrait'>) => ({
  name,
  sheet,
  picture: portrait,
});
