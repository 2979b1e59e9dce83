<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { CreatureView } from '#shared/views/creature-view';
  import { holdingKeys } from '../../client/type-ahead';
  import Button from '../../ui/button.svelte';

  /** Shows nothing for a creature with no class that manifests. */
  let { creature, ...button }: { creature: CreatureView } & ComponentProps<typeof Button> = $props();

  let open = $state(false);
  const left = $derived(creature.psionics?.open ?? 0);
</script>

{#if creature.psionics?.manifesters.length}
  <Button small {...button} onclick={() => (open = true)}>Powers{left > 0 ? `: ${left} to choose` : ''}</Button>
  {#if open}
    {#await holdingKeys(import('./known-powers-dialog.svelte')) then { default: KnownPowersDialog }}
      <KnownPowersDialog {creature} onclose={() => (open = false)} />
    {/await}
  {/if}
{/if}
