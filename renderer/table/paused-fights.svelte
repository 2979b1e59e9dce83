<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../app/client.svelte';
  import { ending } from '../encounters/ending.svelte';
  import Button from '../ui/button.svelte';

  let { paused }: { paused: CampaignView['paused'] } = $props();
</script>

{#if paused.length > 0}
  <div>
    <h3 class="caption">Paused fights</h3>
    <ul class="plain-list" aria-label="Paused fights">
      {#each paused as { id: fight, name, started, round } (fight)}
        <li class="row">
          <span class="grow">
            <span class="name">{name}</span>
            <small class="faint">{!started ? 'not started' : round > 0 ? `round ${round}` : 'surprise round'}</small>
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
  li {
    padding-top: var(--space-2);
  }
</style>
