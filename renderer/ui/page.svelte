<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    actions?: Snippet;
    /** The body is a scrolling flex column: a child with `flex: 1; min-height: 0` fills it. */
    children: Snippet;
  }

  let { title, subtitle, actions, children }: Props = $props();

  /** Esc leaves a field, which gives the letters back to the screen's shortcuts. */
  function onkeydown({ key, target, defaultPrevented }: KeyboardEvent) {
    if (key !== 'Escape' || defaultPrevented || !(target instanceof HTMLElement)) return;
    if (target.matches('input, textarea, select') && !target.closest('dialog, [popover]')) target.blur();
  }
</script>

<div class="page">
  <header>
    <h1>{title}</h1>
    <p class="grow truncate faint">{subtitle}</p>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </header>
  <div class="body stack" role="presentation" {onkeydown}>{@render children()}</div>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  /* A thick rule over a thin one, as under a chapter's title. */
  header {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    margin: var(--space-4) var(--space-5) 3px;
    padding-bottom: var(--space-2);
    border-bottom: 2px solid var(--line-strong);

    &::after {
      content: '';
      position: absolute;
      inset: auto 0 -5px;
      border-top: 1px solid var(--line);
    }
  }

  p {
    font: italic var(--text-md) var(--serif);
  }

  .row {
    align-self: center;
  }

  .body {
    position: relative;
    flex: 1;
    gap: var(--space-4);
    min-height: 0;
    padding: var(--space-4) var(--space-5);
    overflow: auto;
  }
</style>
