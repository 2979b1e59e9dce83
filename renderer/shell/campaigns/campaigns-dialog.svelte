<script lang="ts">
  import ArchiveRestore from '~icons/lucide/archive-restore';
  import Download from '~icons/lucide/download';
  import Pencil from '~icons/lucide/pencil';
  import Plus from '~icons/lucide/plus';
  import Swords from '~icons/lucide/swords';
  import Trash from '~icons/lucide/trash-2';
  import Upload from '~icons/lucide/upload';
  import type { CampaignSummary } from '#shared/campaign/store';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import Confirm from '../../ui/confirm.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import { createSample, exportCampaign, importCampaign } from './actions';
  import { lastExported, realTime } from './real-time';

  let { onclose }: { onclose: () => void } = $props();

  const all = $derived(client.view?.campaigns ?? []);
  const kept = $derived(all.filter(({ deletedAt }) => deletedAt === null));
  const deleted = $derived(all.filter(({ deletedAt }) => deletedAt !== null));
  let purging = $state.raw<CampaignSummary | null>(null);

  async function open(id: string) {
    if ((await client.attempt('openCampaign', { id })).ok) onclose();
  }

  /** A name is part of the campaign's own history, so the campaign is opened to change it. */
  async function rename(id: string) {
    if (id === client.campaign?.id || (await client.attempt('openCampaign', { id })).ok) navigation.overlay = 'options';
  }
</script>

<Dialog title="Campaigns" width="48rem" {onclose}>
  <ul class="plain-list" aria-label="Your campaigns">
    {#each kept as summary (summary.id)}
      {const { id, name, openedAt } = $derived(summary)}
      <li class="row">
        <div class="grow">
          <p class="name truncate">{name}</p>
          <small class="faint">Last opened {realTime(openedAt)} · {lastExported(summary)}</small>
        </div>
        {#if id === client.campaign?.id}
          <i class="soft">In play</i>
        {:else}
          <Button small onclick={() => open(id)}>Open</Button>
        {/if}
        <Button small variant="quiet" icon={Pencil} onclick={() => rename(id)}>Rename</Button>
        <Button small variant="quiet" icon={Download} onclick={() => exportCampaign(id)}>Export</Button>
        <Button small variant="quiet" icon={Trash} onclick={() => client.attempt('deleteCampaign', { id })}>
          Delete
        </Button>
      </li>
    {:else}
      <li class="soft">No campaign yet. Begin one below.</li>
    {/each}
  </ul>
  {#if deleted.length}
    <h3 class="caption">Deleted, and kept until you erase them</h3>
    <ul class="plain-list" aria-label="Deleted campaigns">
      {#each deleted as campaign (campaign.id)}
        <li class="row">
          <p class="name grow truncate soft">{campaign.name}</p>
          <Button small icon={ArchiveRestore} onclick={() => client.attempt('restoreCampaign', { id: campaign.id })}>
            Restore
          </Button>
          <Button small variant="quiet" onclick={() => (purging = campaign)}>Erase for good</Button>
        </li>
      {/each}
    </ul>
  {/if}
  {#snippet footer()}
    <Button icon={Upload} onclick={importCampaign}>Import</Button>
    <Button icon={Swords} onclick={createSample}>Add the sample</Button>
    <span class="grow"></span>
    <Button variant="primary" icon={Plus} onclick={() => (navigation.overlay = 'new-campaign')}>New campaign</Button>
  {/snippet}
</Dialog>

{#if purging}
  {const { id, name } = $derived(purging)}
  <Confirm
    title="Erase {name}?"
    action="Erase for good"
    danger
    onconfirm={() => client.attempt('purgeCampaign', { id })}
    onclose={() => (purging = null)}
  >
    <p>Its party, notes and history cannot be restored from here afterwards. Only its backups will be left.</p>
  </Confirm>
{/if}

<style>
  li {
    padding-block: var(--space-2);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .name {
    font-size: var(--text-lg);
  }

  h3 {
    margin-bottom: calc(-1 * var(--space-2));
    padding-top: var(--space-3);
    border-top: 1px solid var(--line-strong);
  }
</style>
