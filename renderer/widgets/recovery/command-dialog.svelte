<script lang="ts">
  import type { Snippet } from 'svelte';
  import { client, type Command } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';

  interface Props {
    title: string;
    action: string;
    command: Command;
    danger?: boolean;
    width?: string;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, command, danger, width, onclose, children }: Props = $props();

  /** A refusal leaves the dialog open with what was typed. */
  async function submit() {
    if (await client.run(command)) onclose();
  }
</script>

<Dialog {title} {width} {onclose} onsubmit={submit}>
  {@render children()}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant={danger ? 'danger' : 'primary'}>{action}</Button>
  {/snippet}
</Dialog>
