<script lang="ts" generics="Value extends string | undefined">
  import { groupBy } from 'es-toolkit';
  import Field from './field.svelte';
  import type { Choice } from './types';

  interface Props {
    label: string;
    value: Value;
    /** Choices, values that are their own labels, or labels by value. */
    options: readonly Choice<Value>[] | readonly Value[] | Readonly<Partial<Record<Value & string, string>>>;
    span?: number;
    onchange?: (value: Value) => unknown;
  }

  let { label, value = $bindable(), options, span, onchange }: Props = $props();

  const choices = $derived(
    (Array.isArray(options)
      ? options.map((each) => (typeof each === 'string' ? { value: each, label: each } : each))
      : Object.entries(options).map(([value, label]) => ({ value, label }))) as Choice<Value>[],
  );

  function choose(index: number) {
    const chosen = (choices[index] as Choice<Value>).value;
    value = chosen;
    onchange?.(chosen);
  }
</script>

{#snippet list(members: Choice<Value>[])}
  {#each members as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
{/snippet}

<Field {label} {span}>
  <select {value} onchange={({ currentTarget }) => choose(currentTarget.selectedIndex)}>
    {#each Object.entries(groupBy(choices, ({ group = '' }) => group)) as [group, members] (group)}
      {#if group}<optgroup label={group}>{@render list(members)}</optgroup>{:else}{@render list(members)}{/if}
    {/each}
  </select>
</Field>
