<script lang="ts">
  import ArchiveRestore from '~icons/lucide/archive-restore';
  import Download from '~icons/lucide/download';
  import FolderOpen from '~icons/lucide/folder-open';
  import { uniqBy } from 'es-toolkit';
  import type { Reply } from '#shared/campaign/contract';
  import { client } from '../../client/client.svelte';
  import { causeOf } from '../../client/files.svelte';
  import { exportCampaign } from '../campaigns/actions';
  import { lastExported } from '../campaigns/real-time';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { restore, saveCopy } from './actions';
  import BackupRow from './backup-row.svelte';
  import { disk } from './disk-warning.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let found = $state.raw<Reply<'backups'> | null>(null);
  let only = $state('');
  const campaigns = $derived(uniqBy(found?.backups ?? [], ({ campaign }) => campaign));
  const shown = $derived(found?.backups.filter(({ campaign }) => !only || campaign === only) ?? []);
  const summary = $derived(client.view?.campaigns.find(({ id }) => id === client.campaign?.id));

  async function refresh() {
    const result = await client.attempt('backups', {});
    if (result.ok) found = result.value;
  }

  async function backUp() {
    if (client.campaign) await client.attempt('backUp', {});
    await refresh();
  }

  async function chooseFolder() {
    try {
      if (await client.host.chooseBackupFolder?.()) await backUp();
    } catch (error) {
      toast(`That folder cannot be used (${causeOf(error)}).`, { tone: 'problem' });
    }
  }

  $effect(() => {
    void disk.warning;
    void refresh();
  });
</script>

<Dialog title="Backups" width="48rem" {onclose}>
  <p class="soft">
    A campaign is backed up every five minutes of play, when you leave it, and before an import, a restore or a
    deletion. Restoring adds a copy, and replaces nothing.
  </p>
  {#if found?.folder}
    <div class="place row">
      <p class="grow">
        Kept in <b>{found.folder.label}</b>{#if found.mirror}, and in <b>{found.mirror}</b>{/if}.
        {#if found.folder.inBrowser}
          Clearing this site’s data would delete the campaigns and that storage alike. {disk.warning}
        {/if}
        {#if summary}{lastExported(summary)}.{/if}
      </p>
      {#if client.host.chooseBackupFolder}
        <Button small icon={FolderOpen} onclick={chooseFolder}>Choose a folder</Button>
      {/if}
    </div>
  {/if}
  {#if campaigns.length > 1}
    <Field label="Campaign">
      <select bind:value={only}>
        <option value="">All</option>
        {#each campaigns as { campaign, name } (campaign)}<option value={campaign}>{name}</option>{/each}
      </select>
    </Field>
  {/if}
  <ul class="plain-list" aria-label="Backups">
    {#each shown as backup (backup)}
      <BackupRow {backup}>
        <Button small variant="quiet" icon={Download} onclick={() => saveCopy(backup)}>Save a copy</Button>
        <Button small icon={ArchiveRestore} onclick={() => restore(backup)}>Restore</Button>
      </BackupRow>
    {:else}
      <li class="soft">{found ? 'There is no backup yet.' : 'Looking…'}</li>
    {/each}
  </ul>
  {#snippet footer()}
    {#if summary}
      <Button icon={Download} onclick={() => exportCampaign(summary.id)}>Export this campaign</Button>
      <Button variant="primary" onclick={backUp}>Back up now</Button>
    {:else}
      <Button onclick={onclose}>Done</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .place {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
    overflow-wrap: anywhere;
  }
</style>
