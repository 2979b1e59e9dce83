<script lang="ts">
  import { listed } from '#shared/model/words';
  import { chance, differ, type Estimate } from '#shared/simulation/estimates';
  import { estimate, findings, measuresInOrder, percent, summarize } from '#shared/simulation/findings';
  import { MOST_ROUNDS } from '#shared/simulation/scenario';
  import { fateKeys } from '#shared/simulation/totals';
  import Button from '../ui/button.svelte';
  import EstimateBar from './estimate-bar.svelte';
  import type { Experiment } from './experiment.svelte';
  import ReplayDialog from './replay-dialog.svelte';

  let { experiment }: { experiment: Experiment } = $props();

  const fateNames = { dropped: 'drops', died: 'dies', drained: 'is drained' };
  const results = $derived(experiment.results);
  const shown = $derived(
    measuresInOrder.filter(
      (measure) => measure !== 'cutOff' || results.some(({ totals }) => totals.sums.cutOff[0] > 0),
    ),
  );
  const fates = $derived(
    fateKeys.filter(
      (fate) => fate !== 'drained' || results.some(({ totals }) => totals.fates.some(({ drained }) => drained > 0)),
    ),
  );
  let reading = $state<number | null>(null);
</script>

{#snippet cells(estimates: Estimate[], scale: number, show: (value: number) => string, harm: boolean)}
  {#each estimates as each, index (index)}
    <td>
      <EstimateBar estimate={each} {scale} {show} {harm} noise={index > 0 && !differ(estimates[0] ?? each, each)} />
    </td>
  {/each}
{/snippet}

<p class="verdict prose" role="status">{experiment.running ? 'Playing…' : summarize(results)}</p>
<table aria-label="Results">
  <thead>
    <tr>
      <td></td>
      {#each results as { name, totals }, index (index)}
        <th scope="col">
          <span class="name">{name}</span>
          <span class="row">
            <small class="faint">{totals.fights.toLocaleString('en')} fights</small>
            <Button small variant="quiet" aria-label="Read a fight under {name}" onclick={() => (reading = index)}>
              Read one
            </Button>
          </span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as measure (measure)}
      {const { label, isChance, show } = $derived(findings[measure])}
      {const estimates = $derived(results.map(({ totals }) => estimate(totals, measure)))}
      {const scale = $derived(
        isChance ? 1 : measure === 'health' ? 100 : 1.1 * Math.max(...estimates.map(({ high }) => high)),
      )}
      <tr>
        <th scope="row">{label}</th>
        {@render cells(estimates, scale, show, ['anyDeath', 'partyKill', 'gold', 'levels'].includes(measure))}
      </tr>
    {/each}
  </tbody>
  {#each experiment.names as name, member (member)}
    <tbody>
      {#each fates as fate, index (fate)}
        <tr>
          <th scope="row">
            <span class={index === 0 ? 'name' : 'visually-hidden'}>{name}</span>
            <span class="fate">{fateNames[fate]}</span>
          </th>
          {@render cells(
            results.map(({ totals }) => chance(totals.fates[member]?.[fate] ?? 0, totals.fights)),
            1,
            percent,
            true,
          )}
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<section class="notes soft" aria-label="What is not simulated">
  <p>
    Ranges are 95% intervals, and ≈ marks a figure within the noise of the first column. Every rule set gets the same
    dice. There is no grid: everyone makes a full attack each turn, with no flanking, manoeuvre or action point, and
    every question takes its default. A fight is cut off after {MOST_ROUNDS} rounds. A winning party stabilizes its dying.
  </p>
  {#each experiment.unused as { name, powers } (name)}
    <p>
      <span class="name">{name}</span> never uses {listed(
        powers.map((power) => power.toLowerCase()),
        'or',
      )}.
    </p>
  {/each}
</section>

{#if reading !== null}<ReplayDialog {experiment} set={reading} onclose={() => (reading = null)} />{/if}

<style>
  .verdict {
    max-width: none;
    min-height: 1.5em;
    font-size: var(--text-lg);
  }

  table {
    table-layout: fixed;
  }

  thead td {
    width: 13rem;
  }

  thead .name {
    color: var(--ink);
    font-size: var(--text-md);
  }

  tbody {
    border-top: 1px solid var(--line-strong);
  }

  tbody :is(th, td) {
    padding-block: var(--space-1) var(--space-2);
    border: 0;
  }

  tbody th {
    color: var(--ink);
    font-size: inherit;
    font-weight: normal;
  }

  .fate {
    float: right;
    color: var(--ink-soft);
  }

  .notes {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
