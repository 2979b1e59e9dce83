<script lang="ts">
  import X from '~icons/lucide/x';
  import { onMount, type Snippet } from 'svelte';
  import Button from './button.svelte';
  import { showDialog } from './dialogs.svelte';
  import ToastList from './toast-list.svelte';

  interface Props {
    title: string;
    /** The dialog is open for as long as it is rendered: put it in an `{#if}` that this clears. */
    onclose: () => unknown;
    /** Makes it a form, which Enter or a `type="submit"` button in the footer submits. */
    onsubmit?: () => unknown;
    width?: string;
    /** The content has its own heading and its own way out. */
    hideHead?: boolean;
    footer?: Snippet;
    children: Snippet;
  }

  let { title, onclose, onsubmit, width = '30rem', hideHead, footer, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const opener = document.activeElement;
    const forget = showDialog(dialog);
    const first = dialog.querySelector<HTMLElement>('[data-autofocus]');
    (first ?? dialog.querySelector<HTMLElement>('.body :is(input, select, textarea), [type=submit]'))?.focus();
    return () => {
      forget();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  });

  // The `close` event comes a frame after Esc, which is late enough to shut whatever a quick key opened next.
  function dismiss(event: Event) {
    if (event.target !== dialog || !event.cancelable) return;
    event.preventDefault();
    onclose();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (event.target === event.currentTarget) onsubmit?.();
  }
</script>

<dialog
  bind:this={dialog}
  id="{id}-dialog"
  aria-labelledby={id}
  style:width
  oncancel={dismiss}
  onclose={() => onclose()}
>
  <svelte:element this={onsubmit ? 'form' : 'div'} class="sheet" onsubmit={submit}>
    <div class="head row" hidden={hideHead}>
      <h2 {id} class="grow">{title}</h2>
      <Button variant="quiet" icon={X} label="Close" onclick={() => onclose()} />
    </div>
    <div class="body stack">{@render children()}</div>
    {#if footer}<div class="foot row">{@render footer()}</div>{/if}
  </svelte:element>
  <ToastList dialog="{id}-dialog" />
</dialog>

<style>
  /* Anchored near the top, so that it does not jump as its content grows. */
  dialog {
    max-width: calc(100vw - 2rem);
    max-height: 93vh;
    flex-direction: column;
    margin: 7vh auto auto;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--panel);
    color: var(--ink);
    font: var(--text-md) / 1.45 var(--sans);
    text-align: left;
    white-space: normal;
    box-shadow: var(--shadow);

    &[open] {
      display: flex;
    }

    &::backdrop {
      background: var(--scrim);
    }
  }

  .sheet {
    display: flex;
    flex-direction: column;
    min-height: 0;
    max-height: 86vh;
  }

  .head {
    margin-inline: var(--space-5);
    padding: var(--space-4) 0 var(--space-2);
    border-bottom: 3px double var(--line-strong);
    overflow-wrap: anywhere;
  }

  .body {
    position: relative;
    min-height: 0;
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }

  .foot {
    justify-content: end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
    background: var(--page);
  }
</style>
