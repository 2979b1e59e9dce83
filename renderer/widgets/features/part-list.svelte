<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import Search from '~icons/lucide/search';
  import X from '~icons/lucide/x';
  import { tick } from 'svelte';
  import type { Part } from '#shared/model/part';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import Panel from '../../ui/panel.svelte';
  import { withItem } from '../../ui/patched';
  import Popover from '../../ui/popover.svelte';
  import PartQuestion, { type Answer } from './part-question.svelte';
  import PartFields from './part-fields.svelte';
  import { freshPart, partKinds } from './part-kinds';
  import type { Vocabulary } from './vocabulary';

  interface Props {
    parts: Part[];
    /** The rule's or the feature's name. */
    title: string;
    vocabulary: Vocabulary | undefined;
    /** Whole rules that may answer the question. With these, it is asked at once while there are no parts. */
    ready?: Answer[];
    onchange: (parts: Part[]) => unknown;
  }

  let { parts, title, vocabulary, ready, onchange }: Props = $props();
  const setPart = (index: number, part: Part | null) => onchange(withItem(parts, index, part));
  const addPart = (blank: Part) => onchange([...parts, freshPart(blank)]);
  const asking = $derived(!!ready && parts.length === 0);
  let adders: HTMLElement;

  /** What is to be changed is chosen, so the next thing to fill in is the field after that. */
  async function addAnswer(part: Part) {
    addPart(part);
    await tick();
    const panel = [...(adders.parentElement?.querySelectorAll(':scope > .part') ?? [])].at(-1);
    const next = 'steps' in part ? '[aria-haspopup=menu]' : 'input, select';
    const field = panel?.querySelector<HTMLElement>(next);
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  }

  const kinds = Object.values(partKinds);
  const more = $derived(
    kinds
      .filter(({ rare }) => rare === true || (rare && vocabulary?.ofRule))
      .map(({ label, blank }) => ({ label, run: () => addPart(blank) })),
  );
</script>

{#if vocabulary}
  {#each parts as part, index (index)}
    <div class="part">
      <Panel title="{index + 1}. {partKinds[part.kind].label}">
        {#snippet actions()}
          <Button small variant="quiet" icon={X} label="Remove part {index + 1}" onclick={() => setPart(index, null)} />
        {/snippet}
        <PartFields {part} {vocabulary} {title} onchange={(changed) => setPart(index, changed)} />
      </Panel>
    </div>
  {/each}
  {#if asking}
    <div class="part">
      <Panel title="What do you want to change?"><PartQuestion {vocabulary} others={ready} onadd={addAnswer} /></Panel>
    </div>
  {/if}
{/if}
<div class="row wrap" role="group" aria-label="Add a part" bind:this={adders}>
  {#if vocabulary && !asking}
    <Popover label="Find what to change" small icon={Search}>
      {#snippet trigger()}Find what to change{/snippet}
      {#snippet children(close)}
        <div class="question"><PartQuestion {vocabulary} onadd={(part) => (close(), addAnswer(part))} /></div>
      {/snippet}
    </Popover>
  {/if}
  {#each kinds.filter(({ rare }) => !rare) as { label, blank } (label)}
    <Button small icon={Plus} onclick={() => addPart(blank)}>{label}</Button>
  {/each}
  <Menu label="Other parts" small items={more}>{#snippet trigger()}<Plus /> Other parts{/snippet}</Menu>
</div>

<style>
  /* A formula's list of names may hang below the panel. */
  .part > :global(section > .body) {
    overflow: visible;
  }

  .question {
    width: 28rem;
    max-width: 100%;
  }
</style>
