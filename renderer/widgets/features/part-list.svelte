<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import type { Part } from '#shared/model/part';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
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
  const addPart = (blank: Part) => onchange([...parts, freshPart(blank)]);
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
{/if}
<div class="row wrap" role="group" aria-label="Add a part">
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
</style>
