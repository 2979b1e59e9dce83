<script lang="ts">
  import type { ListedSpecial } from '#shared/content/monsters/specials';
  import { sentenceCase } from '#shared/model/words';
  import DiceText from '../powers/dice-text.svelte';
  import { powerText } from './describe';
  import EntryLink from '../reference/entry-link.svelte';
  import EntryText from '../reference/entry-text.svelte';

  let { special }: { special: ListedSpecial } = $props();

  const { name, nature, brief, power, entry } = $derived(special);
  const figures = $derived(
    [
      brief && `${sentenceCase(brief).replace(/\.$/, '')}.`,
      power && powerText(power),
      power?.derived && 'The DC is derived.',
    ]
      .filter((text) => text && text !== '.')
      .join(' '),
  );
</script>

<div>
  <p><b><EntryLink {name} kind="abilities" />{nature ? ` (${nature})` : ''}</b> <DiceText text={figures} /></p>
  {#each entry?.description.split('\n\n') ?? [] as paragraph, index (index)}
    <p class="about soft"><EntryText text={paragraph.replaceAll('*', '')} dice /></p>
  {/each}
  {#if entry?.leftToDm.length}<p class="about"><b>Left to you</b> {entry.leftToDm.join(' ')}</p>{/if}
</div>

<style>
  div {
    margin-block: var(--space-1);
  }

  p {
    padding-left: 1.25rem;
    text-indent: -1.25rem;
  }

  .about {
    font-size: var(--text-sm);
    line-height: 1.5;
    text-indent: 0;
  }

  b {
    margin-right: 0.2em;
    font: 650 var(--text-sm) var(--sans);
  }
</style>
