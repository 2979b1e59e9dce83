<script lang="ts">
  import Gem from '~icons/lucide/gem';
  import { onDestroy } from 'svelte';
  import { client } from '../../client/client.svelte';
  import { useFinds } from '../../client/finds';
  import Button from '../../ui/button.svelte';
  import { stash } from './stash.svelte';

  let { small }: { small?: boolean } = $props();

  const count = $derived(client.campaign?.stash?.length ?? 0);
  const open = () => (stash.open = true);

  useFinds(() => [{ label: 'Open the party’s stash, or roll treasure', kind: 'Action', run: open }]);
  onDestroy(() => (stash.open = false));
</script>

<Button variant="quiet" {small} icon={Gem} onclick={open}>
  Stash {#if count > 0}<b>{count}</b>{/if}
</Button>
{#if stash.open}
  {#await import('./stash-dialog.svelte') then { default: StashDialog }}
    <StashDialog onclose={() => (stash.open = false)} />
  {/await}
{/if}
