<script lang="ts">
  import Armchair from '~icons/lucide/armchair';
  import { formatDate } from '#shared/model/time';
  import type { CampaignView } from '#shared/views/dm-view';
  import Button from '../../ui/button.svelte';
  import { calling } from '../../widgets/party/describe';
  import KeptCharacters from '../../widgets/party/kept-characters.svelte';

  let { campaign }: { campaign: CampaignView } = $props();
</script>

<KeptCharacters title="Retired" icon={Armchair} kept={campaign.retired} command="party.rejoin">
  {#snippet children(rejoin)}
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
  {/snippet}
</KeptCharacters>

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
