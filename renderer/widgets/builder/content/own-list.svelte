<script lang="ts">
  import { range } from 'es-toolkit';
  import { Asked } from '../../../client/asked.svelte';
  import Field from '../../../ui/field.svelte';
  import { spellsIn } from './lists';

  interface Props {
    /** By spell level, from 0. */
    list: string[][];
    highest: number;
    onchange: (list: string[][]) => unknown;
  }

  let { list, highest, onchange }: Props = $props();

  const levels = $derived(
    range(
      Math.max(
        highest,
        list.findLastIndex(({ length }) => length > 0),
      ) + 1,
    ),
  );
  const names = $derived(list.flat());
  const summaries = new Asked('spellSummaries', () => ({ names }));

  function unknownAt(level: number) {
    const unknown = (list[level] ?? []).filter((name) => summaries.fresh?.[names.indexOf(name)] === null);
    return unknown.length > 0 ? `Only counted when cast, until you add it under Spells: ${unknown.join(', ')}.` : '';
  }
</script>

{#each levels as level (level)}
  <Field label="Spells of level {level}" hint={unknownAt(level)}>
    <textarea
      rows="1"
      spellcheck="false"
      value={list[level]?.join(', ') ?? ''}
      onchange={({ currentTarget: { value } }) =>
        onchange(levels.map((each) => (each === level ? spellsIn(value) : (list[each] ?? []))))}></textarea>
  </Field>
{/each}

<style>
  textarea {
    field-sizing: content;
    min-height: var(--control);
  }
</style>
