<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import AmendFields from './amend-fields.svelte';

  let { campaign, seq, close }: { campaign: CampaignView; seq: number; close: () => void } = $props();
</script>

<div>
  {#await client.request('amendable', { seq }) then result}
    {#if result.ok}
      <AmendFields {campaign} {seq} step={result.value} {close} />
    {:else}
      <p class="harm" role="alert">{result.reason}</p>
    {/if}
  {/await}
</div>

<style>
  div {
    width: 22rem;
  }
</style>
