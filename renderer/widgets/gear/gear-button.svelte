<script lang="ts">
  import Backpack from '~icons/lucide/backpack';
  import type { CreatureView } from '#shared/views/creature-view';
  import { holdingKeys } from '../../client/type-ahead';
  import Button from '../../ui/button.svelte';

  /** With `keys` it stands among a screen's main buttons. */
  let { creature, keys, open = $bindable(false) }: { creature: CreatureView; keys?: string; open?: boolean } = $props();
</script>

{#if keys}
  <Button small {keys} onclick={() => (open = true)}>Gear</Button>
{:else}
  <Button small variant="quiet" icon={Backpack} onclick={() => (open = true)}>Gear…</Button>
{/if}

{#if open}
  {#await holdingKeys(import('./gear-dialog.svelte')) then { default: GearDialog }}
    <GearDialog {creature} onclose={() => (open = false)} />
  {/await}
{/if}
