<script lang="ts">
  import { formatDate } from '#shared/model/time';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { ending } from '../../widgets/encounters/ending.svelte';
  import Button from '../../ui/button.svelte';
  import { stageOf } from '../../widgets/table/stage-of';

  let { campaign }: { campaign: CampaignView } = $props();

  const { paused, calendar } = $derived(campaign);
</script>

{#if paused.length > 0}
  <div>
    <h3 class="caption">Paused fights</h3>
    <ul class="plain-list" aria-label="Paused fights">
      {#each paused as { id: fight, name, started, round, pausedAt } (fight)}
        <li class="row">
          <span class="grow">
            <span class="name">{name}</span>
            <small class="faint">{stageOf({ started, round })} · {formatDate(pausedAt, calendar)}</small>
          </span>
          <Button small onclick={() => client.run({ type: 'fight.resume', fight })}>Resume</Button>
          <Button
            small
            variant="quiet"
            onclick={() => (started ? (ending.fight = fight) : client.run({ type: 'fight.drop', fight }))}
          >
            End
          </Button>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  small {
    display: block;
  }

  li {
    padding-top: var(--space-2);
  }
</style>
