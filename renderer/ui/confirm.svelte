<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './button.svelte';
  import Dialog from './dialog.svelte';

  interface Props {
    title: string;
    /** The verb on the button, never "OK". */
    action: string;
    /** Cannot be taken back, so the focus starts on Cancel. */
    danger?: boolean;
    onconfirm: () => unknown;
    /** Called after either answer. */
    onclose: () => unknown;
    children: Snippet;
  }

  let { title, action, danger, onconfirm, onclose, children }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose} onsubmit={confirm} width="28rem">
  {@render children()}
  {#snippet footer()}
    <Button data-autofocus={danger || undefined} onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant={danger ? 'danger' : 'primary'}>{action}</Button>
  {/snippet}
</Dialog>
