<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './field.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    label: string;
    value: string | undefined;
    hint?: string;
    /** Shown once the field has been left, since half-typed text is not yet a mistake. */
    problem?: string;
    /** Shows the problem even if the field was never visited. */
    insist?: boolean;
    span?: number;
    /** Called on every key. */
    onchange?: (text: string) => unknown;
  }

  let { label, value = $bindable(), hint, problem, insist, span, onchange, ...rest }: Props = $props();

  let left = $state(false);
  const error = $derived(insist || left ? problem : undefined);

  function type(text: string) {
    value = text;
    left = false;
    onchange?.(text);
  }

  // A message moves what is below it, which would pull a button from under the click that is leaving the field.
  const leave = ({ relatedTarget }: FocusEvent) => (left ||= !!value && !(relatedTarget instanceof HTMLButtonElement));
</script>

<Field {label} {hint} {error} {span}>
  <input
    type="text"
    autocomplete="off"
    spellcheck="false"
    aria-invalid={error ? true : undefined}
    value={value ?? ''}
    oninput={({ currentTarget }) => type(currentTarget.value)}
    onblur={leave}
    {...rest}
  />
</Field>
