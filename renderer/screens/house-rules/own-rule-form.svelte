<script lang="ts">
  import { onMount } from 'svelte';
  import type { OwnRule } from '#shared/model/own-rule';
  import Field from '../../ui/field.svelte';
  import { patched } from '../../ui/patched';
  import TextField from '../../ui/text-field.svelte';
  import { Asked } from '../../client/asked.svelte';
  import { draft } from './draft.svelte';
  import PartList from '../../widgets/features/part-list.svelte';
  import { vocabularyOf } from '../../widgets/features/vocabulary';

  let { own, onchange }: { own: OwnRule; onchange: (own: OwnRule) => unknown } = $props();
  let form: HTMLElement;

  const asked = new Asked('ownVocabulary', () => ({}));
  const kept = new Asked('namedParts', () => ({ builtIn: true }));
  const inReach = $derived([...(kept.value ?? []), ...draft.own.flatMap(({ parts }) => parts)]);
  const vocabulary = $derived(asked.value && { ...vocabularyOf(asked.value, inReach), ofRule: true });

  onMount(() => {
    if (own.parts.length === 0 && !own.note) form.querySelector('input')?.select();
  });
</script>

<div class="stack" bind:this={form}>
  <div class="naming">
    <TextField label="Rule’s name" value={own.title} maxlength={80} onchange={(title) => onchange({ ...own, title })} />
    <Field label="In your own words, for the handout">
      <textarea
        rows="1"
        maxlength="5000"
        value={own.note}
        oninput={(event) => onchange(patched(own, { note: event.currentTarget.value || undefined }))}></textarea>
    </Field>
  </div>
  <PartList parts={own.parts} title={own.title} {vocabulary} onchange={(parts) => onchange({ ...own, parts })} />
</div>

<style>
  .naming {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: var(--space-3);
  }

  textarea {
    padding-block: 0.25rem;
    field-sizing: content;
  }
</style>
