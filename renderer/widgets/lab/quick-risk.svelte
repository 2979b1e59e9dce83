<script lang="ts">
  import FlaskConical from '~icons/lucide/flask-conical';
  import { onDestroy, untrack } from 'svelte';
  import type { Encounter } from '#shared/model/encounter';
  import { estimate, percent } from '#shared/simulation/findings';
  import { defaultTactics } from '#shared/simulation/scenario';
  import type { CampaignView } from '#shared/views/dm-view';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import { Experiment } from './experiment.svelte';
  import { ableMembers, ownRules, setup } from './setup.svelte';

  let { campaign, encounter }: { campaign: CampaignView; encounter: Encounter } = $props();

  const FIGHTS = 400;
  const experiment = new Experiment(1);
  onDestroy(experiment.crew.hold());
  onDestroy(() => experiment.cancel());
  const groups = $derived(encounter.groups);
  const party = $derived(ableMembers(campaign).join());
  const rules = $derived(campaign.rules);
  const totals = $derived(experiment.results[0]?.totals);

  $effect(() => {
    void rules;
    const plan = {
      party: party.split(','),
      encounters: [$state.snapshot(groups) as typeof groups],
      sets: [ownRules],
      rested: true,
      tactics: defaultTactics,
    };
    if (party && groups.length > 0) untrack(() => experiment.start({ ...plan, fights: FIGHTS, seed: 1 }));
  });

  function openLab() {
    setup.follow(campaign);
    setup.bouts = [$state.snapshot(encounter) as Encounter];
    setup.eager = true;
    navigation.go('Rules lab');
  }
</script>

{#if party && groups.length > 0}
  <div class="row" role="group" aria-label="Simulated risk" aria-busy={experiment.running}>
    <p class="grow soft">
      {#if experiment.problem}
        {experiment.problem}
      {:else if totals?.fights}
        {const death = $derived(estimate(totals, 'anyDeath').value)}
        The party wins <b>{percent(estimate(totals, 'victory').value)}</b> of {totals.fights} simulated fights, and someone
        dies in
        <b class={{ harm: death > 0 }}>{percent(death)}</b>.
      {:else}
        Simulating…
      {/if}
    </p>
    <Button small variant="quiet" icon={FlaskConical} onclick={openLab}>Open in the lab</Button>
  </div>
{/if}
