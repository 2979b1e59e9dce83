<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import type { CreatureView } from '#shared/views/creature-view';
  import { holdingKeys } from '../app/keys.svelte';
  import Button from '../ui/button.svelte';

  let { creature }: { creature: CreatureView } = $props();

  let open = $state(false);
</script>

<Button small variant="quiet" icon={Backpack} onclick={() => (open = true)}>Gear…</Button>

{#if open}
  {#await holdingKeys(import('./gear-dialog.svelte')) then { default: GearDialog }}
    <GearDialog {creature} onclose={() => (open = false)} />
  {/await}
{/if}
