<script lang="ts">
  import Info from '~icons/lucide/info';
  import TriangleAlert from '~icons/lucide/triangle-alert';
  import { disk } from './backups/disk-warning.svelte';
  import { exportCampaign } from './campaigns/actions';
  import { download } from './campaigns/download.svelte';
  import Button from '../ui/button.svelte';
  import { client } from '../client/client.svelte';
  import { useFinds } from '../client/finds';
  import { navigation } from '../client/navigation.svelte';

  async function confirmDownload(id: string) {
    if ((await client.attempt('markExported', { id })).ok) download.unconfirmed = null;
  }

  useFinds(() => {
    const id = download.unconfirmed?.id;
    return id
      ? [{ label: 'It is there: the export is in my downloads', kind: 'Campaign', run: () => confirmDownload(id) }]
      : [];
  });
</script>

{#if client.hostFault}
  <div class="banner fault row" role="alert">
    <TriangleAlert />
    <p class="grow">{client.hostFault}</p>
    <Button small onclick={() => location.reload()}>Reload</Button>
  </div>
{:else if client.view?.fault}
  {const id = $derived(client.campaign?.id)}
  <div class="banner fault row" role="alert">
    <TriangleAlert />
    <p class="grow">{client.view.fault}</p>
    {#if id}
      <Button small onclick={() => exportCampaign(id)}>Export now</Button>
    {:else}
      <Button small onclick={() => client.attempt('tryAgain', {})}>Try again</Button>
    {/if}
    <Button small onclick={() => (navigation.overlay = 'backups')}>Backups</Button>
  </div>
{/if}
{#if disk.warning && !client.hostFault}
  {const id = $derived(client.campaign?.id)}
  <div class="banner fault row" role="alert">
    <TriangleAlert />
    <p class="grow">{disk.warning}</p>
    {#if id}<Button small onclick={() => exportCampaign(id)}>Export now</Button>{/if}
  </div>
{/if}
{#if client.view?.notice}
  <div class="banner row" role="status">
    <Info />
    <p class="grow">{client.view.notice}</p>
    <Button small onclick={() => client.attempt('dismissNotice', {})}>Dismiss</Button>
  </div>
{/if}
{#if download.unconfirmed}
  {const { id, name } = $derived(download.unconfirmed)}
  <div class="banner row" role="status">
    <Info />
    <p class="grow">The browser is downloading {name}, and does not say when it is done. Is it in your downloads?</p>
    <Button small onclick={() => confirmDownload(id)}>It is there</Button>
    <Button small variant="quiet" onclick={() => (download.unconfirmed = null)}>Dismiss</Button>
  </div>
{/if}
{#if client.view?.progress}
  {const { label, share } = $derived(client.view.progress)}
  <!-- A popover, so that it shows above an open dialog. -->
  <label class="progress" popover="manual" {@attach (box) => box.showPopover()}>
    {label}…<progress value={share}></progress>
  </label>
{/if}

<style>
  .banner {
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line-strong);
    background: var(--raised);
  }

  .fault {
    border-color: var(--harm);
    background: var(--harm-wash);
  }

  .progress {
    width: 20rem;
    margin: auto;
    padding: var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--raised);
    color: var(--ink);
    box-shadow: var(--shadow);
  }

  progress {
    display: block;
    width: 100%;
    margin-top: var(--space-2);
    accent-color: var(--ink);
  }
</style>
