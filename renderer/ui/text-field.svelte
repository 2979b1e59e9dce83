<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './field.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    label: string;
    value: string | undefined;
    hint?: string;
    /** Called on every key. */
    onchange: (text: string) => unknown;
  }

  let { label, value = '', hint, onchange, ...rest }: Props = $props();
</script>

<Field {label} {hint}><input {value} oninput={(event) => onchange(event.currentTarget.value)} {...rest} /></Field>
