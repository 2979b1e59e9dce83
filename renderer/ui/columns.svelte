<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** As for `grid-template-columns`. The default is an index beside what is chosen in it. */
    widths?: string;
    /** One for each column. They are as high as the screen allows, and scroll by themselves. */
    children: Snippet;
  }

  let { widths = 'clamp(14rem, 22%, 20rem) 1fr', children }: Props = $props();
</script>

<div style:grid-template-columns={widths}>{@render children()}</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 0;

    > :global(*) {
      min-width: 0;
    }
  }
</style>
