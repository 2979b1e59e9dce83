<script lang="ts">
  import { untrack } from 'svelte';
  import type { FightView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';

  let { fight, creatures, onclose }: { fight: FightView; creatures: string[]; onclose: () => void } = $props();

  const expected = () => fight.combatants[creatures[0] ?? '']?.arrival?.round ?? Math.max(1, fight.round) + 1;
  let round = $state<number | null>(untrack(expected));

  async function onsubmit() {
    if (await client.run({ type: 'fight.arrival', creatures, round })) onclose();
  }
</script>

<Dialog title="Arrive in a later round" width="24rem" {onclose} {onsubmit}>
  <NumberField label="Arriving in round" required min={fight.round + 1} bind:value={round} />
  <p class="soft">Until then they take no turns, and the players do not see them.</p>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Hold back</Button>
  {/snippet}
</Dialog>
