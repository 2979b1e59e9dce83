<script lang="ts">
  import { range } from 'es-toolkit';
  import { creatureTypes, sizes } from '#shared/model/vocabulary';
  import { fraction } from '#shared/model/words';
  import { environments, type Filters } from './filters';

  let { filters = $bindable() }: { filters: Filters } = $props();

  const ratings = [1 / 4, 1 / 2, ...range(1, 31)];
</script>

{#snippet rating(key: 'lowest' | 'highest', label: string, word: string)}
  <select aria-label={label} bind:value={filters[key]}>
    <option value={null}>{label}</option>
    {#each ratings as cr (cr)}<option value={cr}>{word} CR {fraction(cr)}</option>{/each}
  </select>
{/snippet}

{#snippet choice(key: 'type' | 'size' | 'environment', label: string, values: readonly string[])}
  <select aria-label={label} bind:value={filters[key]}>
    <option value="">Any {key}</option>
    {#each values as value (value)}<option>{value}</option>{/each}
  </select>
{/snippet}

<div role="group" aria-label="Filters">
  {@render rating('lowest', 'Lowest CR', 'From')}
  {@render rating('highest', 'Highest CR', 'To')}
  {@render choice('type', 'Type', creatureTypes)}
  {@render choice('size', 'Size', sizes)}
  {@render choice('environment', 'Environment', Object.keys(environments))}
  <label class="row"><input type="checkbox" bind:checked={filters.own} />Only yours</label>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  select {
    width: 100%;
    font-size: var(--text-sm);
  }
</style>
