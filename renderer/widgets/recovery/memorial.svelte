<script lang="ts">
  import Flame from '~icons/lucide/flame';
  import { formatDate } from '#shared/model/time';
  import type { CampaignView } from '#shared/views/dm-view';
  import { calling } from '../party/describe';
  import KeptCharacters from '../party/kept-characters.svelte';
  import Button from '../../ui/button.svelte';

  let { campaign }: { campaign: CampaignView } = $props();
</script>

<KeptCharacters title="Memorial" icon={Flame} kept={campaign.memorial} command="memorial.recall">
  {#snippet children(recall)}
    <ul class="plain-list">
      {#each campaign.memorial ?? [] as { creature: { id, name, sheet, death }, epitaph } (id)}
        <li>
          <h3>{name}</h3>
          <small class="soft">{calling(sheet)}</small>
          {#if death}<small class="soft">Died {formatDate(death.at, campaign.calendar)}: {death.cause}</small>{/if}
          {#if epitaph}<p class="prose"><em>{epitaph}</em></p>{/if}
          <Button small onclick={() => recall(id)}>Put back on the roster</Button>
        </li>
      {/each}
    </ul>
  {/snippet}
</KeptCharacters>

<style>
  li {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  li + li {
    margin-top: var(--space-3);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
