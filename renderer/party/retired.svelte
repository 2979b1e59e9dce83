<script lang="ts">
  import Armchair from '~icons/lucide/armchair';
  import { formatDate } from '#shared/model/time';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../app/client.svelte';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import { calling } from './describe';

  let { campaign }: { campaign: CampaignView } = $props();

  let open = $state(false);

  function rejoin(creature: string) {
    open = false;
    void client.run({ type: 'party.rejoin', creature });
  }
</script>

{#if campaign.retired?.length}
  <Button variant="quiet" icon={Armchair} onclick={() => (open = true)}>Retired</Button>
{/if}
{#if open}
  <Dialog title="Retired" onclose={() => (open = false)}>
    <p class="soft">
      They come back with the gear, experience and wounds that they left with. Spells that have run out end then, and
      saves that fell due are made.
    </p>
    <ul class="plain-list">
      {#each campaign.retired ?? [] as { creature: { id, name, sheet, player }, at } (id)}
        <li class="row">
          <div class="grow">
            <h3>{name}</h3>
            <small class="soft">{[calling(sheet), player].filter(Boolean).join(' · ')}</small>
            <small class="faint">Retired {formatDate(at, campaign.calendar)}</small>
          </div>
          <Button small label="Rejoin: {name}" onclick={() => rejoin(id)}>Rejoin</Button>
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  div {
    display: grid;
    overflow-wrap: anywhere;
  }
</style>
