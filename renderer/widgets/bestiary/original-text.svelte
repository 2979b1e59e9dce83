<script lang="ts">
  import { escapeRegExp } from 'es-toolkit';
  import type { OwnMonster } from '#shared/model/monster';
  import { sentenceCase } from '#shared/model/words';
  import Chip from '../../ui/chip.svelte';

  let { original, remarks }: Pick<OwnMonster, 'original' | 'remarks'> = $props();

  /** Plain and quoted text by turns. A quote is of cleaned text, so its spaces and dashes may have been any. */
  const pieces = $derived.by(() => {
    const quotes = remarks.flatMap(({ quote }) => quote?.trim().split(/\s+/).map(escapeRegExp).join('\\s+') || []);
    const pattern = quotes.join('|').replaceAll('-', '[-‐-―−]');
    return pattern ? original.split(new RegExp(`(${pattern})`, 'i')) : [original];
  });
</script>

<ul class="plain-list stack" aria-label="To check">
  {#each remarks as { kind, text }, index (index)}
    <li><Chip>{sentenceCase(kind)}</Chip> {text}</li>
  {:else}
    <li class="soft">Nothing here is flagged for you to check.</li>
  {/each}
</ul>
{#if original}
  <pre>{#each pieces as piece, index (index)}{#if index % 2 === 0}{piece}{:else}<mark>{piece}</mark>{/if}{/each}</pre>
{/if}

<style>
  ul {
    gap: var(--space-2);
    font-size: var(--text-sm);
  }

  pre {
    margin: 0;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--ink-soft);
    font: var(--text-sm) / 1.5 var(--sans);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
  }

  mark {
    background: var(--selected);
    color: var(--ink);
    text-decoration: underline wavy;
    text-underline-offset: 0.2em;
  }
</style>
