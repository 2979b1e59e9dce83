<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Component } from 'svelte';
  import ToastList from '../ui/toast-list.svelte';
  import { client } from './client.svelte';
  import { dispatchKey } from './keys.svelte';
  import { navigation, type Overlay } from './navigation.svelte';
  import Shell from './shell.svelte';

  const overlays: Record<Overlay, () => Promise<{ default: Component<{ onclose: () => void }> }>> = {
    campaigns: () => import('../campaigns/campaigns-dialog.svelte'),
    'new-campaign': () => import('../campaigns/new-campaign-dialog.svelte'),
    options: () => import('../campaigns/options-dialog.svelte'),
    keys: () => import('./keys-dialog.svelte'),
    palette: () => import('./palette.svelte'),
  };
</script>

<svelte:window onkeydown={dispatchKey} />

<div class="app">
  {#if client.fault}
    <p class="fault row" role="alert"><TriangleAlert />{client.fault}</p>
  {/if}
  {#if client.campaign}
    {#key client.campaign.id}<Shell campaign={client.campaign} />{/key}
  {:else if client.view}
    {#await import('../campaigns/first-run.svelte') then { default: FirstRun }}<FirstRun />{/await}
  {/if}
</div>

{#if navigation.overlay}
  {#await overlays[navigation.overlay]() then { default: Shown }}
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

  .fault {
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--harm);
    background: var(--harm-wash);
  }
</style>
