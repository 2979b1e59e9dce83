<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../app/client.svelte';
  import Button from '../ui/button.svelte';

  let { paused }: { paused: CampaignView['paused'] } = $props();
</script>

{#if paused.length > 0}
  <div>
    <h3 class="caption">Paused fights</h3>
    <ul class="plain-list" aria-label="Paused fights">
      {#each paused as { id: fight, name, round } (fight)}
        <li class="row">
          <span class="grow">
            <span class="name">{name}</span>
            <small class="faint">{round > 0 ? `round ${round}` : 'not started'}</small>
          </span>
          <Button small onclick={() => client.run({ type: 'fight.resume', fight })}>Resume</Button>
          <Button small variant="quiet" onclick={() => client.run({ type: 'fight.drop', fight })}>End</Button>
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
