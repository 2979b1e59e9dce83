<script lang="ts">
  import { agenda } from '#shared/model/agenda';
  import { formatDate, formatSpan } from '#shared/model/time';
  import type { CampaignView } from '#shared/views/dm-view';
  import Button from '../../ui/button.svelte';

  let { campaign, advance }: { campaign: CampaignView; advance: (rounds: number) => void } = $props();

  const MOST_SHOWN = 50;
  const entries = $derived(agenda(campaign.creatures));
</script>

<h2 class="caption">Agenda</h2>
{#if entries.length === 0}
  <p class="faint">Nothing is due.</p>
{:else}
  <ol class="plain-list" aria-label="Agenda">
    {#each entries.slice(0, MOST_SHOWN) as { id, creature, kind, label, due } (id)}
      {const rounds = $derived(Math.max(1, due.at - campaign.now))}
      {const date = $derived(formatDate(due.at, campaign.calendar))}
      <li class="row">
        <div class="grow">
          {label}{kind === 'effect' ? ' ends' : ''}
          <small class="faint"><span class="truncate">{campaign.creatures[creature]?.name}</span> · {date}</small>
        </div>
        <Button small title="Advance to {date}" onclick={() => advance(rounds)}>in {formatSpan(rounds)}</Button>
      </li>
    {/each}
    {#if entries.length > MOST_SHOWN}<li class="faint">and {entries.length - MOST_SHOWN} more</li>{/if}
  </ol>
{/if}

<style>
  ol {
    max-height: 15rem;
    padding: 2px;
    overflow: auto;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  li + li {
    margin-top: var(--space-2);
  }

  small {
    display: flex;
    gap: 0.3em;
    white-space: nowrap;
  }
</style>
