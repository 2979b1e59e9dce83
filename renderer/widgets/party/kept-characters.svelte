<script lang="ts">
  import type { Snippet } from 'svelte';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import type { Icon } from '../../ui/types';

  interface Props {
    title: string;
    icon: Icon;
    /** What puts one of them back on the roster. */
    command: 'memorial.recall' | 'party.rejoin';
    children: Snippet<[bringBack: (creature: string) => void]>;
  }

  let { title, icon, command, children }: Props = $props();

  let open = $state(false);

  function bringBack(creature: string) {
    open = false;
    void client.run({ type: command, creature });
  }
</script>

<Button variant="quiet" {icon} label={title} onclick={() => (open = true)}><span>{title}</span></Button>
{#if open}<Dialog {title} onclose={() => (open = false)}>{@render children(bringBack)}</Dialog>{/if}

<style>
  /* With both of these, the Party screen's header has no room for their words. */
  @media (width < 1100px) {
    span {
      display: none;
    }
  }
</style>
