<script lang="ts">
  import type { EffectRecipe } from '#shared/model/power';
  import { damageTypes } from '#shared/model/vocabulary';
  import FormulaField from '../../ui/formula-field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import { saveNames } from './outcome-kinds';

  type EachTurn = NonNullable<EffectRecipe['eachTurn']>;

  let { eachTurn, onchange }: { eachTurn: EachTurn; onchange: (eachTurn: EachTurn) => unknown } = $props();

  const { save, outcomes } = $derived(eachTurn);
  const harm = $derived(outcomes[0]);
  const set = (fields: Partial<EachTurn>) => onchange(patched(eachTurn, fields));
</script>

{#if harm?.kind === 'damage'}
  <FormulaField
    label="Damage each round"
    value={harm.amount}
    names={{ cl: 'Caster level' }}
    onchange={(amount) => set({ outcomes: outcomes.with(0, { ...harm, amount }) })}
  />
  <SelectField
    label="Damage type"
    value={harm.type}
    options={damageTypes}
    onchange={(type) => set({ outcomes: outcomes.with(0, { ...harm, type }) })}
  />
{/if}
<SelectField
  label="Save to end it"
  value={save?.kind ?? 'none'}
  options={saveNames}
  onchange={(kind) => set({ save: kind === 'none' ? undefined : { dc: 15, ...save, kind, ends: true } })}
/>
{#if save}
  <NumberField
    label="DC each round"
    min={1}
    value={save.dc ?? null}
    onchange={(dc) => set({ save: { ...save, dc: dc ?? undefined } })}
  />
{/if}
