<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import type { Part } from '#shared/model/part';
  import Button from '../../ui/button.svelte';
  import Panel from '../../ui/panel.svelte';
  import { withItem } from '../../ui/patched';
  import PartFields from './part-fields.svelte';
  import { freshPart, partKinds } from './part-kinds';
  import type { Vocabulary } from './vocabulary';

  interface Props {
    parts: Part[];
    /** The rule's or the feature's name. */
    title: string;
    vocabulary: Vocabulary | undefined;
    onchange: (parts: Part[]) => unknown;
  }

  let { parts, title, vocabulary, onchange }: Props = $props();
  const setPart = (index: number, part: Part | null) => onchange(withItem(parts, index, part));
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
{/if}
<div class="row wrap" role="group" aria-label="Add a part">
  {#each Object.values(partKinds) as { label, blank } (label)}
    <Button small icon={Plus} onclick={() => onchange([...parts, freshPart(blank)])}>{label}</Button>
  {/each}
</div>

<style>
  /* A formula's list of names may hang below the panel. */
  .part > :global(section > .body) {
    overflow: visible;
  }
</style>
