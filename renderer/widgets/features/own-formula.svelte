<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { formulaFault, partsOf } from '#shared/formula/names';
  import { parseFormula } from '#shared/formula/parse';
  import { listed } from '#shared/model/words';
  import FormulaField from '../../ui/formula-field.svelte';
  import { Asked } from '../../client/asked.svelte';

  /** With `test` it is a condition, and its results read as yes or no. */
  let { test, ...field }: ComponentProps<typeof FormulaField> & { test?: boolean } = $props();

  const parts = $derived(
    field.value && !formulaFault(field.value, field.names, field.dice) ? partsOf(parseFormula(field.value)) : [],
  );
  const tried = new Asked('tryFormula', () =>
    parts.some(({ kind }) => kind === 'name') ? { formula: field.value ?? '' } : undefined,
  );
</script>

<div class="formula">
  <div><FormulaField {...field} /></div>
  {#if tried.value?.results.length}
    <small class="faint">
      {#each tried.value.results as { name, result, fault }, index (index)}
        <span class={{ harm: fault }}>
          {name} <strong>{fault ?? (test ? (result === '0' ? 'no' : 'yes') : result)}</strong>
        </span>
      {/each}
      {#if parts.some(({ kind }) => kind === 'dice')}<em>on average</em>{/if}
      {#if tried.value.assumed.length > 0}<em>with {listed(tried.value.assumed)} at 0</em>{/if}
    </small>
  {/if}
</div>

<style>
  .formula {
    flex: 1 1 14rem;
    min-width: 0;
  }

  small {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    margin-top: 0.1875rem;
  }

  span:not(.harm) strong {
    color: var(--ink);
  }
</style>
