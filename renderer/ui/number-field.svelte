<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './field.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    label: string;
    /** Null while the field is empty. */
    value?: number | null;
    hint?: string;
    error?: string | null;
    /** For a table's cell, where the column already says what it is. */
    hideLabel?: boolean;
    /** Called on Enter or on leaving the field, and only with a value that is in range. */
    onchange?: (value: number | null) => unknown;
  }

  let { label, value = $bindable(), hint, error, hideLabel, onchange, ...rest }: Props = $props();
</script>

{#snippet input()}
  <input
    type="number"
    aria-label={hideLabel ? label : undefined}
    aria-invalid={error ? true : undefined}
    bind:value
    onfocus={(event) => event.currentTarget.select()}
    onchange={(event) => onchange && event.currentTarget.reportValidity() && onchange(value ?? null)}
    {...rest}
  />
{/snippet}

{#if hideLabel}
  {@render input()}
{:else}
  <Field {label} {hint} {error}>{@render input()}</Field>
{/if}

<style>
  input {
    width: var(--width, 4.5rem);
    max-width: 100%;
  }
</style>
