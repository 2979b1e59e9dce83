<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'plain' | 'harm' | 'heal' | 'ally' | 'house' | 'turn';
    /** Set after the label in a lighter weight, such as the time left. */
    detail?: string;
    title?: string;
    remove?: { label: string; run: () => unknown };
    children: Snippet;
  }

  let { tone = 'plain', detail, title, remove, children }: Props = $props();
</script>

<span
  class={['chip', { house: tone === 'house' }]}
  style:color={tone === 'plain' ? undefined : `var(--${tone})`}
  style:background={tone === 'plain' ? undefined : `var(--${tone}-wash)`}
  {title}
>
  {@render children()}
  {#if detail}<span class="detail">{detail}</span>{/if}
  {#if remove}
    <button type="button" class="bare" aria-label={remove.label} title={remove.label} onclick={remove.run}>×</button>
  {/if}
</span>

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    padding: 0 0.5em;
    border: 1px solid color-mix(in srgb, currentColor 24%, transparent);
    border-radius: 3px;
    background: var(--raised);
    color: var(--ink-soft);
    font: 550 var(--text-sm) / 1.5 var(--sans);
    white-space: nowrap;
  }

  .detail {
    margin-left: 0.45em;
    font-weight: 400;
  }

  button {
    width: 24px;
    height: 24px;
    margin: -3px -0.5rem -3px 0;
    font-size: var(--text-lg);
    font-weight: 350;
  }
</style>
