<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from '../ui/field.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string;
    value: string;
    problem?: string;
    /** Shows the problem even if the field was never visited. */
    insist: boolean;
    hint?: string;
    /** How many of the form's twelve columns it takes. */
    span?: number;
  }

  let { label, value = $bindable(), problem, insist, hint, span = 2, ...rest }: Props = $props();

  // Half-typed text is not yet a mistake.
  let left = $state(false);
  const error = $derived(insist || left ? problem : undefined);

  // A message moves what is below it, which would pull a button from under the click that is leaving the field.
  const leave = ({ relatedTarget }: FocusEvent) =>
    (left ||= value !== '' && !(relatedTarget instanceof HTMLButtonElement));
</script>

<div style:grid-column="span {span}">
  <Field {label} {hint} {error}>
    <input
      type="text"
      autocomplete="off"
      spellcheck="false"
      aria-invalid={error ? true : undefined}
      bind:value
      oninput={() => (left = false)}
      onblur={leave}
      {...rest}
    />
  </Field>
</div>

<style>
  div {
    min-width: 0;
  }

  input {
    width: 100%;
  }
</style>
