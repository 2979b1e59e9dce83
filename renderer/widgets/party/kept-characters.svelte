<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import type { Icon } from '../../ui/types';

  interface Props {
    title: string;
    icon: Icon;
    kept?: readonly { creature: { id: string } }[];
    /** What puts one of them back on the roster. */
    command: 'memorial.recall' | 'party.rejoin';
    children: Snippet<[bringBack: (creature: string) => void]>;
  }

  let { title, icon, kept = [], command, children }: Props = $props();

  // A link in the journal may have asked the Party screen for one of them.
  let open = $state(untrack(() => kept.some(({ creature }) => creature.id === navigation.subject)));

  function bringBack(creature: string) {
    open = false;
    void client.run({ type: command, creature });
  }
</script>

{#if kept.length > 0}
  <Button variant="quiet" {icon} label={title} onclick={() => (open = true)}><span>{title}</span></Button>
  {#if open}<Dialog {title} onclose={() => (open = false)}>{@render children(bringBack)}</Dialog>{/if}
{/if}

<style>
  /* With both of these, the Party screen's header has no room for their words. */
  @media (width < 1100px) {
    span {
      display: none;
    }
  }
</style>
