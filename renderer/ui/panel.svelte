<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    actions?: Snippet;
    /** No padding, for a table or a list that runs to the edges. */
    flush?: boolean;
    children: Snippet;
  }

  let { title, actions, flush, children }: Props = $props();
</script>

<section class="framed" aria-label={title}>
  <header class="row">
    <h2 class="caption grow truncate">{title}</h2>
    {@render actions?.()}
  </header>
  <div class={['body', { flush }]}>{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  header {
    flex: none;
    min-height: 2.25rem;
    padding: 0 var(--space-2) 0 var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: var(--space-3);
    overflow: auto;
  }

  .flush {
    padding: 0;
  }
</style>
