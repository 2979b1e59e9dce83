<script lang="ts">
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Breakdown from './breakdown.svelte';

  let { creature, figure, close }: { creature: CreatureView; figure: string; close: () => void } = $props();

  const reply = $derived(client.request('explain', { creature: creature.id, figure }));
  let total = $state<number | null>(null);

  function override(total: number | null) {
    client.run({ type: 'creature.override', creature: creature.id, figure, total });
    close();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (total !== null) override(total);
  }
</script>

<div class="stack">
  {#await reply then result}
    {#if result.ok}<Breakdown {...result.value} />{:else}<p class="soft">{result.reason}</p>{/if}
  {/await}
  <form class="row" onsubmit={submit}>
    <NumberField label="Override with" hideLabel placeholder="Set to" bind:value={total} />
    <Button type="submit" disabled={total === null}>Override</Button>
    {#if figure in creature.adjustments}
      <Button variant="quiet" onclick={() => override(null)}>Clear override</Button>
    {/if}
  </form>
</div>
