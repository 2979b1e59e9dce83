<script lang="ts">
  import ScrollText from '~icons/lucide/scroll-text';
  import { listed, plural } from '#shared/model/words';
  import { chance, differ, type Estimate } from '#shared/simulation/estimates';
  import { asChance, estimate, findings, measuresInOrder, summarize, type Notation } from '#shared/simulation/findings';
  import { MOST_ROUNDS } from '#shared/simulation/scenario';
  import { fateKeys, type Measure } from '#shared/simulation/totals';
  import Button from '../../ui/button.svelte';
  import EstimateBar from './estimate-bar.svelte';
  import type { Experiment } from '../../widgets/lab/experiment.svelte';
  import ReplayDialog from './replay-dialog.svelte';

  let { experiment }: { experiment: Experiment } = $props();

  const fateNames = { dropped: 'drops', died: 'dies', drained: 'drained' };
  const harms: Measure[] = ['anyDeath', 'partyKill', 'gold', 'levels'];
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

  function scaleOf(measure: Measure, estimates: Estimate[]) {
    if (findings[measure].isChance) return 1;
    return measure === 'health' ? 100 : 1.1 * Math.max(...estimates.map(({ high }) => high));
  }
</script>

{#snippet cells(estimates: Estimate[], scale: number, notation: Notation, harm: boolean)}
  {#each estimates as each, index (index)}
    <td>
      {#if results[index]?.totals.fights}
        <EstimateBar
          estimate={each}
          {scale}
          {notation}
          {harm}
          noise={index > 0 && !differ(estimates[0] ?? each, each)}
        />
      {/if}
    </td>
  {/each}
{/snippet}

<p class="verdict prose" role="status">{experiment.running ? 'Playing…' : summarize(results)}</p>
<table aria-label="Results">
  <thead>
    <tr>
      <td class="who"></td>
      <td class="what"></td>
      {#each results as { name, totals }, index (index)}
        <th scope="col">
          <span class="name">{name}</span>
          <span class="played row">
            <small class="faint">{plural(totals.fights, 'fight')}</small>
            <Button
              small
              variant="quiet"
              icon={ScrollText}
              label="Read a fight under {name}"
              onclick={() => (reading = index)}
            />
          </span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as measure (measure)}
      {const finding = findings[measure]}
      {const estimates = $derived(results.map(({ totals }) => estimate(totals, measure)))}
      <tr>
        <th scope="row" colspan="2">{finding.label}</th>
        {@render cells(estimates, scaleOf(measure, estimates), finding, harms.includes(measure))}
      </tr>
    {/each}
  </tbody>
  {#each experiment.names as name, member (member)}
    <tbody>
      {#each fates as fate, index (fate)}
        <tr>
          {#if index === 0}
            <th scope="rowgroup" rowspan={fates.length}><span class="member name" title={name}>{name}</span></th>
          {/if}
          <th scope="row" class="fate">{fateNames[fate]}</th>
          {@render cells(
            results.map(({ totals }) => chance(totals.fates[member]?.[fate] ?? 0, totals.fights)),
            1,
            asChance,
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
    dice. A fight is cut off after {MOST_ROUNDS} rounds, and a winning party stabilizes its dying.
  </p>
  <p>
    There is no grid or surprise, so everyone can make a full attack each turn, and nobody flanks. Nobody chooses a
    maneuver, Power Attack, Cleave, a smite, turning or a house rule’s action, and every question takes its default.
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

  thead {
    position: sticky;
    z-index: 1;
    top: -2px;
    background: var(--page);
    box-shadow: 0 1px var(--line-strong);
  }

  thead th {
    border: 0;
    color: var(--ink);
    font: inherit;
    letter-spacing: normal;
    text-transform: none;
    overflow-wrap: anywhere;
  }

  .who {
    width: 7rem;
  }

  .what {
    width: 4rem;
  }

  .played {
    gap: var(--space-1);
    white-space: nowrap;
  }

  tbody + tbody {
    border-top: 1px solid var(--line);
  }

  tbody tr {
    border: 0;
  }

  tbody :is(th, td) {
    padding-block: var(--space-1) var(--space-2);
  }

  tbody th {
    font-weight: normal;
    vertical-align: top;
  }

  tbody td {
    vertical-align: bottom;
  }

  .member {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  tbody .fate {
    padding-inline: 0 var(--space-2);
    color: var(--ink-soft);
    text-align: right;
  }

  .notes {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
