<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { ListedEntry } from '#shared/model/entry';
  import { kindTitles } from '#shared/model/entry-kinds';
  import { fold } from '#shared/model/words';
  import Dialog from '../ui/dialog.svelte';
  import KeyHint from '../ui/key-hint.svelte';
  import Picker from '../ui/picker.svelte';
  import { search } from '../ui/search';
  import { client } from '../client/client.svelte';
  import { mountedProviders, type Find, type FindProvider } from '../client/finds';
  import { isLive, keyGroups } from '../client/keys.svelte';
  import { entryIndex } from '../widgets/reference/entry-index.svelte';
  import { reader } from '../widgets/reference/reader.svelte';
  import { screens } from './screens';

  let { onclose }: { onclose: () => void } = $props();

  /** Keys that only move about a list, and the palette's own, are no use in it. */
  const pointless = /^(Shift\+|\$mod\+)?Arrow|^Space$|^\$mod\+k$/;

  const actions: FindProvider = () =>
    keyGroups()
      .flatMap((group) => group.shortcuts)
      .filter((shortcut) => isLive(shortcut) && !shortcut.hint && !pointless.test(shortcut.keys))
      .map(({ label, keys, run }) => ({ label, keys, run, kind: 'Action' }));

  const providers: FindProvider[] = [
    actions,
    ...mountedProviders,
    ...screens.map(
      (screen): FindProvider =>
        async (campaign) =>
          (await screen.finds?.())?.default(campaign) ?? [],
    ),
  ];

  // Each provider fills its own place, so that a slow one neither holds up nor reorders the rest.
  let found = $state.raw<(readonly Find[] | null)[]>(providers.map(() => null));

  onMount(() => {
    providers.forEach(async (provide, index) => {
      let finds: readonly Find[] = [];
      try {
        if (client.campaign) finds = await provide(client.campaign);
      } finally {
        found = found.with(index, finds);
      }
    });
  });

  let query = $state('');
  void entryIndex.refresh();

  /** More of these would push the entries out of sight. */
  const LEADING = 5;
  const MOST_ENTRIES = 12;
  const MOST_ROWS = 20;

  const reading = ({ name, kind }: ListedEntry): Find => ({
    label: name,
    kind: `Read the ${kindTitles[kind][0].toLowerCase()}`,
    run: () => reader.open({ name, kind }),
  });

  const all = $derived(found.flatMap((finds) => finds ?? []));
  const items = $derived.by(() => {
    const phrase = fold(query).trim();
    if (!phrase) return all;
    const finds = search(
      all,
      query,
      ({ label, names = label }) => names,
      ({ favored }) => favored,
    );
    const entries = entryIndex.search.find(query).slice(0, MOST_ENTRIES).map(reading);
    // What can be done comes before what can be read, unless only the entry has that very name.
    const isNamed =
      fold(entries[0]?.label ?? '') === phrase && !` ${fold(finds[0]?.label ?? '')}`.includes(` ${phrase}`);
    const leading = isNamed ? 0 : LEADING;
    return [...finds.slice(0, leading), ...entries, ...finds.slice(leading)];
  });

  async function pick({ run }: Find) {
    onclose();
    // The dialog has to be gone before the action can move the focus.
    await tick();
    run();
  }
</script>

<Dialog title="Find" width="36rem" {onclose}>
  <Picker
    label="Find an action, creature, spell or rule"
    {items}
    filter={false}
    most={query ? MOST_ROWS : undefined}
    bind:query
    loading={found.includes(null) || !entryIndex.loaded}
    text={(find) => find.label}
    onpick={pick}
    --list-height="22.5rem"
  >
    {#snippet row(find)}
      <span class="grow truncate">{find.label}</span>
      {#if find.keys}<KeyHint keys={find.keys} />{/if}
      <small class="soft">{find.kind}</small>
    {/snippet}
  </Picker>
</Dialog>

<style>
  small {
    min-width: 4.5rem;
    text-align: right;
  }
</style>
