<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import QuestionForm from './question-form.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  // The view is rebuilt while a question waits; what the DM has typed stays until the question itself changes.
  const batch = $derived(campaign.waiting?.asks.map((ask) => ask.key).join());
</script>

{#if campaign.waiting}
  {#key batch}<QuestionForm waiting={campaign.waiting} />{/key}
{/if}
