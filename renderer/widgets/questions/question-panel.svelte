<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import LogLines from '../log/log-lines.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import { presentDialogs, topmostOf } from '../../ui/dialogs.svelte';
  import QuestionForm from './question-form.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const waiting = $derived(campaign.waiting);
  // The view is rebuilt while a question waits; what the DM has typed stays until the question itself changes.
  const batch = $derived(waiting && [waiting.depth, ...waiting.asks.map((ask) => ask.key)].join());
  /** The dialogs that were open when it was asked. It stays over them for as long as any of them lasts. */
  const beneath = $derived(batch ? presentDialogs().filter((dialog) => !dialog.querySelector('[data-question]')) : []);
</script>

{#if waiting && topmostOf(beneath)}
  <Dialog title="Question" hideHead onclose={() => client.attempt('cancel', {})}>
    {#key batch}<QuestionForm {waiting} inDialog />{/key}
    {#if waiting.lines.length > 0}<LogLines lines={waiting.lines.slice(-4)} />{/if}
  </Dialog>
{:else if waiting}
  {#key batch}<QuestionForm {waiting} />{/key}
{/if}
