<script lang="ts">
  import { mapValues, pickBy } from 'es-toolkit';
  import type { Names } from '#shared/formula/names';
  import type { Feature } from '#shared/model/feature';
  import { Asked } from '../../client/asked.svelte';
  import { patched } from '../../ui/patched';
  import TextField from '../../ui/text-field.svelte';
  import OwnFormula from './own-formula.svelte';
  import PartList from './part-list.svelte';
  import { vocabularyOf } from './vocabulary';

  interface Props {
    feature: Feature;
    /** What it is called while it has no name of its own. */
    title: string;
    amountNames?: Names;
    onchange: (feature: Feature) => unknown;
  }

  let { feature, title, amountNames, onchange }: Props = $props();
  const set = (fields: Partial<Feature>) => onchange(patched(feature, fields));

  const asked = new Asked('ownVocabulary', () => ({}));
  const kept = new Asked('namedParts', () => ({}));
  const parts = $derived(feature.parts ?? []);
  const vocabulary = $derived.by(() => {
    const numbers = pickBy(feature.params ?? {}, (value) => typeof value === 'number');
    return asked.value && vocabularyOf(asked.value, [...(kept.value ?? []), ...parts], mapValues(numbers, String));
  });
</script>

<div class="stack">
  <div class="row wrap naming">
    <TextField
      label="Feature’s name"
      size={28}
      maxlength={80}
      placeholder={title}
      value={feature.name}
      onchange={(name) => set({ name })}
      required={feature.name !== undefined}
    />
    {#if vocabulary}
      <OwnFormula
        label="Works while"
        value={feature.condition}
        names={vocabulary.names}
        dice={false}
        test
        empty="Always"
        onchange={(text) => set({ condition: text.trim() ? text : undefined })}
      />
    {/if}
  </div>
  <PartList
    {parts}
    title={feature.name ?? title}
    vocabulary={vocabulary && { ...vocabulary, amountNames }}
    onchange={(parts) => set({ parts })}
  />
</div>

<style>
  .naming {
    align-items: start;
  }
</style>
