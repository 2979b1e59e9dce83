<script lang="ts">
  import TriangleAlert from '~icons/lucide/triangle-alert';
  import X from '~icons/lucide/x';
  import Button from './button.svelte';
  import { topDialog } from './dialogs.svelte';
  import { toasts, type Toast } from './toasts.svelte';

  /** The id of the dialog that it is in. A modal makes the rest of the page inert, so toasts show in the topmost. */
  let { dialog }: { dialog?: string } = $props();

  function act(entry: Toast) {
    toasts.dismiss(entry);
    entry.action?.run();
  }
</script>

<div class={['toasts', { 'in-dialog': dialog }]} aria-live="polite">
  {#if topDialog()?.id === dialog}
    {#each toasts.shown as entry (entry)}
      <div class="toast row" role={entry.tone === 'problem' ? 'alert' : 'status'}>
        {#if entry.tone === 'problem'}<TriangleAlert />{/if}
        <p class="grow">{entry.text}</p>
        {#if entry.action}<Button small onclick={() => act(entry)}>{entry.action.label}</Button>{/if}
        <Button variant="quiet" small icon={X} label="Dismiss" onclick={() => toasts.dismiss(entry)} />
      </div>
    {/each}
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    right: var(--space-4);
    bottom: var(--space-4);
    z-index: 10;
    display: grid;
    justify-items: end;
    gap: var(--space-2);
    pointer-events: none;
  }

  /* A dialog's buttons are in its bottom right corner. */
  .in-dialog {
    inset: var(--space-2) 0 auto;
    justify-items: center;
  }

  .toast {
    max-width: 26rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    white-space: pre-line;
    pointer-events: auto;
  }
</style>
