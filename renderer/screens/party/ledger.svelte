<script lang="ts">
  import { formatDate } from '#shared/model/time';
  import type { CreatureView } from '#shared/views/creature-view';
  import type { CampaignView } from '#shared/views/dm-view';
  import Button from '../../ui/button.svelte';

  const LATEST = 5;

  let { campaign, creature }: { campaign: CampaignView; creature: CreatureView } = $props();

  let whole = $state(false);
  const entries = $derived(creature.ledger ?? []);
</script>

{#if entries.length > 0}
  <div>
    <h3 class="caption">Ledger</h3>
    <ol class="plain-list" aria-label="Ledger">
      {#each entries.slice(whole ? 0 : -LATEST).reverse() as { at, amount, total, unit, reason }, index (index)}
        <li>
          <small>{reason}</small>
          <small class="number"><b>{amount < 0 ? '−' : '+'}{Math.abs(amount).toLocaleString('en')}</b></small>
          <small class="faint">{formatDate(at, campaign.calendar)}</small>
          <small class="faint number">{total.toLocaleString('en')} {unit}</small>
        </li>
      {/each}
    </ol>
    {#if entries.length > LATEST && !whole}
      <Button small variant="quiet" onclick={() => (whole = true)}>Show all {entries.length}</Button>
    {/if}
  </div>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: var(--space-2);
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
</style>
