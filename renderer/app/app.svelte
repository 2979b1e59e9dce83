<script lang="ts">
  import type { Component } from 'svelte';
  import { fileMenu } from '../campaigns/actions';
  import { allowDrop, receiveDrop, receiveOpenedFiles } from '../campaigns/arrivals';
  import ToastList from '../ui/toast-list.svelte';
  import Banners from './banners.svelte';
  import { client } from './client.svelte';
  import { dispatchKey, holdingKeys } from './keys.svelte';
  import { navigation, type Overlay } from './navigation.svelte';
  import Palette from './palette.svelte';
  import Shell from './shell.svelte';

  const overlays: Record<
    Exclude<Overlay, 'palette'>,
    () => Promise<{ default: Component<{ onclose: () => void }> }>
  > = {
    backups: () => import('../backups/backups-dialog.svelte'),
    campaigns: () => import('../campaigns/campaigns-dialog.svelte'),
    'new-campaign': () => import('../campaigns/new-campaign-dialog.svelte'),
    options: () => import('../campaigns/options-dialog.svelte'),
    keys: () => import('./keys-dialog.svelte'),
  };

  client.host.watchMenu?.((action) => fileMenu[action]());
  // Where a file goes depends on whether a campaign is open.
  const connected = $derived(client.view !== null);
  $effect(() => {
    if (connected) client.host.watchOpenedFiles(receiveOpenedFiles);
  });
</script>

<svelte:window onkeydown={dispatchKey} ondragover={allowDrop} ondrop={receiveDrop} />

<div class="app">
  <Banners />
  {#if client.campaign}
    {#key client.campaign.id}<Shell campaign={client.campaign} />{/key}
  {:else if client.view}
    {#await import('../campaigns/first-run.svelte') then { default: FirstRun }}<FirstRun />{/await}
  {/if}
</div>

<!-- The palette is never awaited: letters typed while it loaded would be lost. -->
{#if navigation.overlay === 'palette'}
  <Palette onclose={() => (navigation.overlay = null)} />
{:else if navigation.overlay}
  {#await holdingKeys(overlays[navigation.overlay]()) then { default: Shown }}
    <Shown onclose={() => (navigation.overlay = null)} />
  {/await}
{/if}
<ToastList />

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100vh;
  }
</style>
