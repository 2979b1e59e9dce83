<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './button.svelte';
  import Confirm from './confirm.svelte';
  import Dialog from './dialog.svelte';
  import { topDialog } from './dialogs.svelte';

  interface Props {
    title: string;
    width?: string;
    /** The words on the button that saves. */
    action: string;
    /** Whether leaving would lose anything. */
    changed: () => boolean;
    onsave: () => unknown;
    onclose: () => unknown;
    /** Enter saves from any field. Otherwise, where Enter picks from a list, it takes Ctrl+Enter. */
    form?: boolean;
    /** Beside the buttons. */
    note?: Snippet;
    children: Snippet;
  }

  let { title, width, action, changed, onsave, onclose, form, note, children }: Props = $props();

  let leaving = $state(false);

  let marker: HTMLElement;

  const isOnTop = () => topDialog()?.contains(marker);
  const leave = () => (changed() ? (leaving = true) : onclose());

  function onkeydown(event: KeyboardEvent) {
    // The dialog's own Esc cannot be refused twice in a row, and would then take the draft with it.
    const escapes = event.key === 'Escape' && !document.querySelector('dialog :popover-open[role]');
    const saves = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (!(escapes || saves) || event.defaultPrevented || !isOnTop()) return;
    event.preventDefault();
    if (escapes) return leave();
    event.stopPropagation();
    // A field that reports on leaving has its say first.
    if (event.target instanceof HTMLElement) event.target.blur();
    marker.parentElement?.querySelector<HTMLElement>('[data-saves]')?.click();
  }
</script>

<svelte:window
  onkeydown={(event) => event.key === 'Escape' && onkeydown(event)}
  onkeydowncapture={(event) => event.key === 'Enter' && onkeydown(event)}
/>

<Dialog {title} {width} onclose={leave} onsubmit={form ? () => onsave() : undefined}>
  {@render children()}
  {#snippet footer()}
    <span hidden bind:this={marker}></span>
    {@render note?.()}
    <Button onclick={leave}>Cancel</Button>
    {#if form}
      <Button variant="primary" type="submit" data-saves>{action}</Button>
    {:else}
      <Button variant="primary" keys="$mod+Enter" data-saves onclick={() => onsave()}>{action}</Button>
    {/if}
  {/snippet}
</Dialog>

{#if leaving}
  <Confirm
    title="Discard what you typed?"
    action="Discard"
    danger
    onconfirm={onclose}
    onclose={() => (leaving = false)}
  >
    <p>It has not been saved.</p>
  </Confirm>
{/if}
