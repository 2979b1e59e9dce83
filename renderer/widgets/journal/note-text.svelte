<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/button.svelte';
  import type { LinkTarget } from './link-targets';
  import { firstPages, readMarkdown, type Piece } from './markdown';

  interface Props {
    text: string;
    /** Without it, a link is only its name. */
    resolve?: (name: string) => LinkTarget | undefined;
    picture?: Snippet<[name: string]>;
  }

  let { text, resolve, picture }: Props = $props();

  /** A long note is laid out only as far as it has been read. */
  let pages = $state(1);
  const shown = $derived(firstPages(text, pages));
  const showMore = () => (pages *= 2);

  function showMoreInView(end: Element) {
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && showMore());
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

{#snippet show(pieces: Piece[])}
  {#each pieces as piece, index (index)}
    {#if typeof piece === 'string'}
      {piece}
    {:else if 'picture' in piece}
      {@render picture?.(piece.picture)}
    {:else if 'link' in piece}
      {const target = $derived(resolve?.(piece.link))}
      {#if !resolve}
        {piece.link}
      {:else if target}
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

<article class="prose">{@render show(readMarkdown(shown))}</article>
{#if shown.length < text.length}
  <div {@attach showMoreInView}><Button small onclick={showMore}>Show more</Button></div>
{/if}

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
    text-decoration: underline dotted;
    /* Safari drops a shorthand that holds a variable. */
    text-decoration-color: var(--ink-faint);
    text-underline-offset: 0.2em;
  }
</style>
