<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, action, children }: { title: string; action?: Snippet; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title}>
  <div class="row">
    <h3 class="caption grow">{title}</h3>
    {@render action?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    flex: none;
    gap: var(--space-2);
  }

  div {
    min-height: calc(var(--control-sm) + 1px);
    border-bottom: 1px solid var(--line);
  }
</style>
