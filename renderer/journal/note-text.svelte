<script lang="ts">
  import type { LinkTarget } from './link-targets';
  import { readMarkdown, type Piece } from './markdown';

  let { text, resolve }: { text: string; resolve: (name: string) => LinkTarget | undefined } = $props();
</script>

{#snippet show(pieces: Piece[])}
  {#each pieces as piece, index (index)}
    {#if typeof piece === 'string'}
      {piece}
    {:else if 'link' in piece}
      {const target = $derived(resolve(piece.link))}
      {#if target}
        <button type="button" class="bare link" title={target.kind} onclick={target.open}>{piece.link}</button>
      {:else}
        <span class="unknown" title="Nothing has this name">{piece.link}</span>
      {/if}
    {:else if piece.children.length > 0}
      <svelte:element this={piece.tag} {...piece.attributes}>{@render show(piece.children)}</svelte:element>
    {:else}
      <svelte:element this={piece.tag} />
    {/if}
  {/each}
{/snippet}

<article class="prose">{@render show(readMarkdown(text))}</article>

<style>
  article {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;

    :global {
      :is(p, ul, ol, blockquote, pre, table, hr) {
        margin-block: 0 var(--space-3);
      }

      :is(h3, h4, h5, h6) {
        margin-block: var(--space-4) var(--space-1);
        font: 600 1.1em var(--serif);
      }

      > :first-child {
        margin-top: 0;
      }

      :is(ul, ol) {
        padding-left: 1.4em;
      }

      blockquote {
        margin-inline: 0;
        padding-left: var(--space-4);
        border-left: 2px solid var(--line-strong);
        color: var(--ink-soft);
        font-style: italic;
      }

      pre {
        white-space: pre-wrap;
      }
    }
  }

  .link {
    display: inline;
    color: var(--ally);
    font: inherit;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  .unknown {
    text-decoration: underline dotted var(--ink-faint);
    text-underline-offset: 0.2em;
  }
</style>
