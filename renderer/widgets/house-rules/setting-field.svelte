<script lang="ts">
  import type { Setting } from '#shared/engine/settings';
  import type { RollTable } from '#shared/model/roll-table';
  import type { Json } from '#shared/model/zod';
  import Field from '../../ui/field.svelte';
  import FormulaField from '../../ui/formula-field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';

  interface Props {
    setting: Setting;
    /** Absent while it is at its default. */
    value?: Json;
    /** Called when an entry is finished. A number that is cleared goes back to its default. */
    onchange: (value: Json) => unknown;
  }

  let { setting, value, onchange }: Props = $props();
  const shown = $derived(value ?? setting.default);
</script>

{#if setting.kind === 'integer'}
  {const { label, min, max, default: usual } = $derived(setting)}
  <NumberField
    {label}
    {min}
    {max}
    placeholder={String(usual)}
    value={shown as number}
    onchange={(typed) => onchange(typed ?? usual)}
  />
{:else if setting.kind === 'toggle'}
  <Switch label={setting.label} checked={shown as boolean} {onchange} />
{:else if setting.kind === 'choice'}
  <SelectField label={setting.label} value={shown as string} options={setting.options} {onchange} />
{:else if setting.kind === 'row'}
  {const numbers = $derived(shown as number[])}
  {const usual = $derived(setting.default)}
  <fieldset>
    <legend>{setting.label}</legend>
    <div>
      {#each setting.columns as column, index (index)}
        <NumberField
          label={column}
          placeholder={String(usual[index])}
          value={numbers[index]}
          onchange={(typed) => onchange(numbers.with(index, typed ?? usual[index] ?? 0))}
        />
      {/each}
    </div>
  </fieldset>
{:else if setting.kind === 'rollTable'}
  {#await import('./roll-table-field.svelte') then { default: RollTableField }}
    <RollTableField
      label={setting.label}
      keys={setting.keys}
      value={shown as RollTable}
      onchange={(table) => onchange(table as Json)}
    />
  {/await}
{:else if setting.kind === 'formula'}
  <FormulaField label={setting.label} value={shown as string} names={setting.names} {onchange} />
{:else}
  <Field label={setting.label}>
    <input value={shown} onchange={(event) => onchange(event.currentTarget.value)} />
  </Field>
{/if}

<style>
  legend {
    margin-bottom: 0;
    color: var(--ink-soft);
    font: 600 var(--text-sm) / 1.6 var(--sans);
    letter-spacing: 0;
    text-transform: none;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
    gap: var(--space-2);
    align-items: end;
  }
</style>
