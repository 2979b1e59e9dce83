<script lang="ts">
  import { onMount } from 'svelte';
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import type { OwnRule } from '#shared/model/own-rule';
  import { OWN_GROUP } from '#shared/model/rule-words';
  import { navigation } from '../../client/navigation.svelte';
  import Field from '../../ui/field.svelte';
  import { patched } from '../../ui/patched';
  import TextField from '../../ui/text-field.svelte';
  import { Asked } from '../../client/asked.svelte';
  import { draft, NEW_TITLE } from './draft.svelte';
  import { namesOfRule } from './rule-search';
  import PartList from '../../widgets/features/part-list.svelte';
  import { vocabularyOf } from '../../widgets/features/vocabulary';

  interface Props {
    id: string;
    own: OwnRule;
    rules: CatalogueEntry[];
    onchange: (own: OwnRule) => unknown;
  }

  let { id, own, rules, onchange }: Props = $props();
  let form: HTMLElement;

  const asked = new Asked('ownVocabulary', () => ({}));
  const kept = new Asked('namedParts', () => ({ builtIn: true }));
  const inReach = $derived([...(kept.value ?? []), ...draft.own.flatMap(({ parts }) => parts)]);
  const vocabulary = $derived(asked.value && { ...vocabularyOf(asked.value, inReach), ofRule: true });

  /** What is wanted may be there already. Going to it drops a new rule that holds nothing yet. */
  const ready = $derived(
    rules
      .filter(({ group }) => group !== OWN_GROUP)
      .map((rule) => ({
        label: rule.title,
        chapter: 'Rules that are ready to use',
        detail: 'Open',
        late: true,
        about: namesOfRule(rule),
        run() {
          if (own.title === NEW_TITLE && !own.note) draft.discard([id]);
          navigation.subject = rule.id;
        },
      })),
  );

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
  <PartList
    parts={own.parts}
    title={own.title}
    {vocabulary}
    {ready}
    onchange={(parts) => onchange({ ...own, parts })}
  />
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
