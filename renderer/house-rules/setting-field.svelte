<script lang="ts">
  import type { Setting } from '#shared/engine/settings';
  import type { Json } from '#shared/model/zod';
  import Field from '../ui/field.svelte';
  import NumberField from '../ui/number-field.svelte';
  import Switch from '../ui/switch.svelte';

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
    placeholder={usual}
    value={shown as number}
    onchange={(typed) => onchange(typed ?? usual)}
  />
{:else if setting.kind === 'toggle'}
  <Switch label={setting.label} checked={shown as boolean} {onchange} />
{:else if setting.kind === 'choice'}
  <Field label={setting.label}>
    <select value={shown} onchange={(event) => onchange(event.currentTarget.value)}>
      {#each Object.entries(setting.options) as [option, label] (option)}<option value={option}>{label}</option>{/each}
    </select>
  </Field>
{:else if setting.kind === 'row'}
  {const numbers = $derived(shown as number[])}
  {const usual = $derived(setting.default)}
  <fieldset>
    <legend>{setting.label}</legend>
    <div>
      {#each setting.columns as column, index (index)}
        <NumberField
          label={column}
          placeholder={usual[index]}
          value={numbers[index]}
          onchange={(typed) => onchange(numbers.with(index, typed ?? usual[index] ?? 0))}
        />
      {/each}
    </div>
  </fieldset>
{:else if setting.kind !== 'rollTable'}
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
