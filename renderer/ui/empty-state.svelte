<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './types';

  interface Props {
    title: string;
    /** What to do next. */
    text?: string;
    icon?: Icon;
    /** The buttons that do it. */
    children?: Snippet;
  }

  let { title, text, icon: Glyph, children }: Props = $props();
</script>

<div class="empty stack">
  {#if Glyph}<div class="ornament row"><Glyph /></div>{/if}
  <h2>{title}</h2>
  {#if text}<p class="soft">{text}</p>{/if}
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 28rem;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
    text-wrap: balance;
  }

  .row {
    justify-content: center;
  }

  .ornament {
    gap: var(--space-3);
    color: var(--ink-faint);
    font-size: var(--text-xl);

    &::before,
    &::after {
      content: '';
      width: 3rem;
      border-top: 1px solid var(--line-strong);
    }
  }
</style>
