<script lang="ts" generics="Value extends string">
  import Field from './field.svelte';

  interface Props {
    label: string;
    value: Value;
    /** Labels by value, or values that are their own labels. */
    options: Readonly<Partial<Record<Value, string>>> | readonly Value[];
    onchange: (value: Value) => unknown;
  }

  let { label, value, options, onchange }: Props = $props();
  const entries = $derived(Array.isArray(options) ? options.map((each) => [each, each]) : Object.entries(options));
</script>

<Field {label}>
  <select {value} onchange={(event) => onchange(event.currentTarget.value as Value)}>
    {#each entries as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</Field>
