<script lang="ts">
  import TriangleAlert from '~icons/lucide/triangle-alert';
  import X from '~icons/lucide/x';
  import Button from './button.svelte';
  import { topmostOf } from './dialogs.svelte';
  import { toasts, type Toast } from './toasts.svelte';

  /** The id of the dialog that it is in. A toast shows at the foot of the dialog that raised it, and under any later one. */
  let { dialog }: { dialog?: string } = $props();

  const here = $derived(toasts.shown.filter(({ dialogs }) => topmostOf(dialogs)?.id === dialog));

  function act(entry: Toast) {
    toasts.dismiss(entry);
    entry.action?.run();
  }
</script>

<div class={dialog ? 'in-dialog' : 'toasts'} aria-live="polite">
  {#each here as entry (entry)}
    <div class="toast row" role={entry.tone === 'problem' ? 'alert' : 'status'}>
      {#if entry.tone === 'problem'}<TriangleAlert />{/if}
      <p class="grow">{entry.text}</p>
      {#if entry.action}<Button small onclick={() => act(entry)}>{entry.action.label}</Button>{/if}
      <Button variant="quiet" small icon={X} label="Dismiss" onclick={() => toasts.dismiss(entry)} />
    </div>
  {/each}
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

  .toast {
    background: var(--raised);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .toasts > .toast {
    max-width: 26rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
    pointer-events: auto;
  }

  .in-dialog > .toast {
    padding: var(--space-2) var(--space-5);
    border-top: 1px solid var(--line-strong);
  }
</style>
