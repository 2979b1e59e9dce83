<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    error?: string | null;
    /** How many columns of a form's grid it takes. */
    span?: number;
    /** One native input, select or textarea. */
    children: Snippet;
  }

  let { label, hint, error, span, children }: Props = $props();
</script>

<div class="field" style:grid-column={span && `span ${span}`}>
  <label>
    <span>{label}</span>
    {@render children()}
  </label>
  {#if error}
    <small class="harm" role="alert">{error}</small>
  {:else if hint}
    <small class="faint">{hint}</small>
  {/if}
</div>

<style>
  .field,
  label {
    display: flex;
    flex-direction: column;
    gap: 0.1875rem;
    min-width: 0;
  }

  span {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 500;
  }
</style>
