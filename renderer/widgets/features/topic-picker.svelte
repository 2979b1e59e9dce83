<script lang="ts" generics="Each extends Topic">
  import Picker from '../../ui/picker.svelte';
  import { findTopics, type Topic } from './topics';

  interface Props {
    label: string;
    placeholder?: string;
    topics: readonly Each[];
    query?: string;
    onpick: (topic: Each) => unknown;
  }

  let { label, placeholder, topics, query = $bindable(''), onpick }: Props = $props();
  const items = $derived(findTopics(topics, query));
</script>

<Picker
  {label}
  {placeholder}
  {items}
  {onpick}
  bind:query
  filter={false}
  most={topics.length}
  text={({ label }) => label}
  group={({ chapter }) => chapter}
  empty="Nothing has those words. Try the book’s own, such as “damage” or “level”."
>
  {#snippet row({ label, detail })}
    <span class="grow">{label}</span>
    {#if detail}<small class="faint">{detail}</small>{/if}
  {/snippet}
</Picker>

<style>
  span {
    padding-block: 0.1875rem;
    white-space: normal;
  }

  small {
    white-space: nowrap;
  }
</style>
