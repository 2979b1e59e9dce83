<script lang="ts" generics="Value extends string | undefined">
  import Field from '../ui/field.svelte';
  import type { Choice } from '../ui/types';

  interface Props {
    label: string;
    value: Value;
    options: readonly Choice<Value>[];
    span?: number;
  }

  let { label, value = $bindable(), options, span = 2 }: Props = $props();
</script>

<div style:grid-column="span {span}">
  <Field {label}>
    <select bind:value>
      {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
    </select>
  </Field>
</div>
