<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  /** Fields that are seldom needed. With `filled` they start open. */
  let { label, filled = false, children }: { label: string; filled?: boolean; children: Snippet } = $props();

  let open = $state(untrack(() => filled));
</script>

<details bind:open>
  <summary>{label}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  details {
    width: 100%;
  }

  summary {
    width: fit-content;
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  div {
    margin-top: var(--space-2);
  }
</style>
