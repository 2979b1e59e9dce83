<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<div role="group" aria-labelledby={id} class="section">
  <span {id} class="caption">{title}</span>
  <div class="columns">{@render children()}</div>
</div>

<style>
  .section {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: var(--space-2);
  }

  .caption {
    padding-top: var(--caption-drop, 1.75rem);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    gap: var(--space-2);
    align-items: start;
  }
</style>
