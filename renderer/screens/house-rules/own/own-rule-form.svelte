<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { onMount } from 'svelte';
  import { formulaName } from '#shared/formula/names';
  import type { OwnRule } from '#shared/model/own-rule';
  import type { Part } from '#shared/model/part';
  import Button from '../../../ui/button.svelte';
  import Field from '../../../ui/field.svelte';
  import Panel from '../../../ui/panel.svelte';
  import { patched, withItem } from '../../../ui/patched';
  import TextField from '../../../ui/text-field.svelte';
  import { Asked } from '../../../client/asked.svelte';
  import { draft } from '../draft.svelte';
  import PartFields from './part-fields.svelte';

  let { own, onchange }: { own: OwnRule; onchange: (own: OwnRule) => unknown } = $props();
  let form: HTMLElement;

  const kinds: Record<string, { label: string; blank: Part }> = {
    number: { label: 'Replace a number', blank: { kind: 'number', number: 'death', formula: '-10' } },
    modifier: { label: 'Add a modifier', blank: { kind: 'modifier', modifier: { stat: 'attack', amount: '1' } } },
    trigger: { label: 'When something happens', blank: { kind: 'trigger', event: 'critical', steps: [] } },
    counter: { label: 'Keep a counter', blank: { kind: 'counter', name: 'Points', start: 0 } },
    action: { label: 'Offer an action', blank: { kind: 'action', label: 'New action', steps: [] } },
  };

  const asked = new Asked('ownVocabulary', () => ({}));
  const counters = $derived(
    Object.fromEntries(
      draft.own.flatMap(({ parts }) =>
        parts.flatMap((part) => (part.kind === 'counter' ? [[formulaName(part.name), part.name]] : [])),
      ),
    ),
  );
  const vocabulary = $derived(
    asked.value && { ...asked.value, counters, names: { ...counters, ...asked.value.names } },
  );
  const setPart = (index: number, part: Part | null) => onchange({ ...own, parts: withItem(own.parts, index, part) });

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
  {#if vocabulary}
    {#each own.parts as part, index (index)}
      <div class="part">
        <Panel title="{index + 1}. {kinds[part.kind]?.label}">
          {#snippet actions()}
            <Button
              small
              variant="quiet"
              icon={X}
              label="Remove part {index + 1}"
              onclick={() => setPart(index, null)}
            />
          {/snippet}
          <PartFields {part} {vocabulary} title={own.title} onchange={(changed) => setPart(index, changed)} />
        </Panel>
      </div>
    {/each}
  {/if}
  <div class="row wrap" role="group" aria-label="Add a part">
    {#each Object.values(kinds) as { label, blank } (label)}
      <Button small icon={Plus} onclick={() => onchange({ ...own, parts: [...own.parts, blank] })}>{label}</Button>
    {/each}
  </div>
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

  /* A formula's list of names may hang below the panel. */
  .part > :global(section > .body) {
    overflow: visible;
  }
</style>
