<script lang="ts">
  import type { Component } from 'svelte';
  import { fileMenu } from './campaigns/actions';
  import { allowDrop, receiveDrop, receiveOpenedFiles } from './campaigns/arrivals';
  import ToastList from '../ui/toast-list.svelte';
  import Banners from './banners.svelte';
  import { client } from '../client/client.svelte';
  import { dispatchKey } from './dispatch-key';
  import { holdingKeys } from '../client/type-ahead';
  import { navigation, type Overlay } from '../client/navigation.svelte';
  import { later } from '../client/later.svelte';
  import { afterPaint } from '../client/after-paint.svelte';
  import Shell from './shell.svelte';
  import SideBar from './side-bar.svelte';

  const overlays: Record<
    Exclude<Overlay, 'palette'>,
    () => Promise<{ default: Component<{ onclose: () => void }> }>
  > = {
    about: () => import('./about/about-dialog.svelte'),
    backups: () => import('./backups/backups-dialog.svelte'),
    campaigns: () => import('./campaigns/campaigns-dialog.svelte'),
    content: () => import('../widgets/builder/content/content-dialog.svelte'),
    drawn: () => import('../widgets/roll-tables/drawn-dialog.svelte'),
    'new-campaign': () => import('./campaigns/new-campaign-dialog.svelte'),
    options: () => import('./campaigns/options-dialog.svelte'),
    pictures: () => import('../widgets/pictures/pictures-dialog.svelte'),
    keys: () => import('./keys-dialog.svelte'),
  };

  const loadParts = async () => (later.parts = await import('./parts'));

  client.host.watchMenu?.((action) => fileMenu[action]());
  // Where a file goes depends on whether a campaign is open.
  const connected = $derived(client.view !== null);
  $effect(() => {
    if (!connected) return;
    client.host.watchOpenedFiles(receiveOpenedFiles);
    const reportPainted = () => client.host.reportPainted?.();
    // A window that opens behind another paints nothing until it is uncovered.
    if (document.hidden) void reportPainted();
    else afterPaint(reportPainted);
    afterPaint(() => Promise.all([loadParts(), client.inBackground('ready', {})]));
  });
</script>

<svelte:window onkeydown={dispatchKey} ondragover={allowDrop} ondrop={receiveDrop} />

<div class="app" aria-busy={!later.parts && !client.hostFault}>
  <Banners />
  {#if client.campaign || !client.view}
    <!-- The side bar is laid out, unseen, while the service opens the campaign. -->
    <div class="shell" style:visibility={client.campaign ? undefined : 'hidden'}>
      <SideBar />
      {#if client.campaign}{#key client.campaign.id}<Shell campaign={client.campaign} />{/key}{/if}
    </div>
  {:else}
    {#await import('./campaigns/first-run.svelte') then { default: FirstRun }}<FirstRun />{/await}
  {/if}
</div>

{#if navigation.overlay === 'palette'}
  {#if later.parts}<later.parts.Palette onclose={() => (navigation.overlay = null)} />{/if}
{:else if navigation.overlay}
  {#await holdingKeys(overlays[navigation.overlay]()) then { default: Shown }}
    <Shown onclose={() => (navigation.overlay = null)} />
  {/await}
{/if}
{#if later.parts && client.campaign}<later.parts.EntryReader />{/if}
<ToastList />

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100vh;
  }

  .shell {
    display: grid;
    flex: 1;
    grid-template: 2.75rem minmax(0, 1fr) / 9.75rem minmax(0, 1fr);
    min-height: 0;

    @media (width < 1200px) {
      grid-template-columns: 3rem minmax(0, 1fr);
    }

    > :global(*) {
      contain: strict;
    }
  }
</style>
