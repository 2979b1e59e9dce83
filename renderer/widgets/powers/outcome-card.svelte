<script lang="ts">
  import X from '~icons/lucide/x';
  import type { Snippet } from 'svelte';
  import Button from '../../ui/button.svelte';

  let { title, onremove, children }: { title: string; onremove: () => unknown; children: Snippet } = $props();
</script>

<div role="group" aria-label={title} class="stack card">
  <div class="row">
    <span class="name grow">{title}</span>
    <Button small variant="quiet" icon={X} label="Remove “{title}”" onclick={onremove} />
  </div>
  {@render children()}
</div>

<style>
  .card {
    gap: var(--space-1);
    padding-left: var(--space-3);
    border-left: 2px solid var(--line-strong);
  }
</style>
