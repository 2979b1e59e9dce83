<script lang="ts">
  import { sumBy } from 'es-toolkit';
  import type { Journey } from '#shared/model/journey';
  import { formatMiles } from '#shared/model/tables/overland';
  import { listed, plural } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import type { Command } from '../../client/client.svelte';
  import { levelOfParty } from '../encounters/party-level';
  import { rollTable, rollWandering } from '../roll-tables/rolling.svelte';

  interface Props {
    campaign: CampaignView;
    journey: Journey;
    run: (command: Command) => unknown;
    onplan: () => void;
    onclose: () => void;
  }

  let { campaign, journey, run, onplan, onclose }: Props = $props();

  const { halt, plan, days, outbreak, changes = [] } = $derived(journey);
  const ended = $derived(halt?.kind === 'ended');
  const miles = $derived(sumBy(days, (day) => day.miles));
  const awake = $derived(halt?.awake.flatMap((id) => campaign.creatures[id]?.name ?? []) ?? []);
  const progress = $derived(
    plan.unit === 'miles'
      ? `${formatMiles(miles)} gone, and ${formatMiles(Math.max(0, plan.length - miles))} to go.`
      : `Day ${days.length} of ${plan.length}, and ${formatMiles(miles)} gone.`,
  );

  function rollEncounter() {
    const { terrain: ground, climate, encounters } = plan;
    const setting = { ground, awake: halt?.awake };
    const warmth = ground === 'tundra' ? 'cold' : ground === 'jungle' || climate === 'desert' ? 'warm' : climate;
    const level = Math.min(20, levelOfParty(campaign));
    onclose();
    return encounters.table
      ? rollTable({ id: encounters.table }, setting)
      : rollWandering({ ground, warmth, level }, setting);
  }
</script>

<Dialog title={ended ? 'After the journey' : 'On the road'} width="46rem" {onclose}>
  <div role="status">
    <p class="name headline">{halt?.text ?? 'The journey has stopped.'}</p>
    <p class="soft">
      It is {campaign.date}.
      {#if !ended}{progress}{/if}
      {#if halt?.kind === 'encounter'}Awake: {listed(awake) || 'nobody'}.{/if}
      {#if journey.rationsEaten > 0}{plural(journey.rationsEaten, 'ration')} eaten.{/if}
    </p>
    {#if !ended && outbreak && campaign.now < outbreak.until}<p>In {outbreak.name}: {outbreak.note}</p>{/if}
  </div>
  <table aria-label="Days">
    <thead><tr><th>Day</th><th>Weather</th><th class="number">Covered</th><th>What happened</th></tr></thead>
    <tbody>
      {#each days as day, index (index)}
        <tr>
          <th scope="row">{index + 1}</th>
          <td>{day.weather}</td>
          <td class="number">{formatMiles(day.miles)}</td>
          <td class="events">{day.events.join(' ')}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if changes.length > 0}
    <table aria-label="The party">
      <tbody>
        {#each changes as { name, lines }, index (index)}
          <tr><th scope="row" class="name">{name}</th><td class="widest">{lines.join(' · ')}</td></tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#snippet footer()}
    {#if ended}
      <Button onclick={onplan}>New journey…</Button>
      <span class="grow"></span>
      <Button variant="primary" data-autofocus onclick={onclose}>Done</Button>
    {:else}
      <Button onclick={() => run({ type: 'travel.end' })}>End here</Button>
      <Button onclick={onplan}>Change the plan…</Button>
      <span class="grow"></span>
      {#if journey.lost !== undefined}
        <Button onclick={() => run({ type: 'travel.resume', found: true })}>Go on, back on course</Button>
      {/if}
      {const fresh = $derived(!!halt && campaign.now === journey.at)}
      {const meeting = $derived(fresh && halt?.kind === 'encounter')}
      <Button data-autofocus={(fresh && !meeting) || undefined} onclick={onclose}>Stop for now</Button>
      {#if meeting}<Button variant="primary" data-autofocus onclick={rollEncounter}>Roll the encounter</Button>{/if}
      <Button
        variant={meeting ? 'plain' : 'primary'}
        data-autofocus={!fresh || undefined}
        onclick={() => run({ type: 'travel.resume' })}
      >
        Go on
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .headline {
    font-size: var(--text-lg);
  }

  th,
  td {
    vertical-align: baseline;
  }

  th,
  .number {
    white-space: nowrap;
  }

  .events {
    width: 55%;
  }
</style>
