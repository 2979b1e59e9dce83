<script lang="ts">
  import { untrack } from 'svelte';
  import type { TravelPlan } from '#shared/model/journey';
  import { usualPlan } from '#shared/model/tables/overland';
  import type { CampaignView } from '#shared/views/dm-view';
  import { Asked } from '../../client/asked.svelte';
  import { client, type Command } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import JourneyReport from './journey-report.svelte';
  import PlanFields from './plan-fields.svelte';

  let { campaign, onclose }: { campaign: CampaignView; onclose: () => void } = $props();

  const journey = $derived(campaign.journey);
  const underWay = $derived(!!journey && journey.halt?.kind !== 'ended');
  const party = $derived(campaign.party.flatMap((id) => campaign.creatures[id] ?? []).filter(({ death }) => !death));

  /** A report stays on offer until the clock moves on. */
  let planning = $state(untrack(() => !underWay && journey?.at !== campaign.now));
  let plan = $state<TravelPlan>(untrack(() => structuredClone($state.snapshot(journey?.plan) ?? usualPlan)));
  const outlook = new Asked('travelOutlook', () => ({ plan: $state.snapshot(plan) }));

  async function run(command: Command) {
    if (await client.run(command)) planning = false;
  }

  function setOut() {
    const chosen = $state.snapshot(plan);
    return run(underWay ? { type: 'travel.resume', plan: chosen } : { type: 'travel.begin', ...chosen });
  }
</script>

{#if planning || !journey}
  <Dialog title="Travel" width="48rem" {onclose} onsubmit={setOut}>
    <PlanFields bind:plan {party} />
    {#snippet footer()}
      <p class="grow soft" role="status">{outlook.value}</p>
      <Button onclick={onclose}>Cancel</Button>
      <Button type="submit" variant="primary">{underWay ? 'Go on' : 'Set out'}</Button>
    {/snippet}
  </Dialog>
{:else if !campaign.waiting}
  <!-- It steps aside for whatever is asked on the way, and is made afresh so that the focus suits the stop. -->
  {#key campaign.step}
    <JourneyReport {campaign} {journey} {run} onplan={() => (planning = true)} {onclose} />
  {/key}
{/if}
