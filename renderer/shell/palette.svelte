<script lang="ts">
  import { onMount, tick } from 'svelte';
  import Dialog from '../ui/dialog.svelte';
  import KeyHint from '../ui/key-hint.svelte';
  import Picker from '../ui/picker.svelte';
  import { client } from '../client/client.svelte';
  import { mountedProviders, type Find, type FindProvider } from '../client/finds';
  import { isLive, keyGroups } from '../client/keys.svelte';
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
    items={found.flatMap((finds) => finds ?? [])}
    loading={found.includes(null)}
    text={(find) => find.label}
    favored={(find) => find.favored}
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
