<script lang="ts">
  import Dices from '~icons/lucide/dices';
  import Hammer from '~icons/lucide/hammer';
  import ScrollText from '~icons/lucide/scroll-text';
  import UserPlus from '~icons/lucide/user-plus';
  import type { Made } from '#shared/content/npcs';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import LazyNpcDialog from '../../widgets/npcs/lazy-npc-dialog.svelte';
  import KeyHint from '../../ui/key-hint.svelte';
  import Popover from '../../ui/popover.svelte';
  import { roveFocus } from '../../ui/rove-focus';

  let { onpaper, onbuild }: { onpaper: () => void; onbuild: () => void } = $props();

  let making = $state(false);
  const make = () => (making = true);
  useKeys('Party', [{ keys: 'm', label: 'Make an NPC from a phrase', run: make }]);

  function enlist({ count, individuals }: Made) {
    const each = Array.from({ length: count }, (_, index) => individuals[index % individuals.length] ?? []).flat();
    return client.run({ type: 'build.enlist', individuals: each });
  }

  const ways = $derived([
    {
      title: 'Copy the totals from paper',
      gives:
        'About a minute. The totals stay as you type them. Class features, feats, spell slots and effects all work, and you type the new totals at each level.',
      icon: ScrollText,
      keys: 'a',
      run: onpaper,
    },
    {
      title: 'Build it level by level',
      gives:
        'Takes longer. Every total is worked out and checked by this table’s rules, follows the gear, and is exact when a level is lost or restored.',
      icon: Hammer,
      keys: 'c',
      run: onbuild,
    },
    {
      title: 'Make an NPC from a phrase',
      gives: 'Seconds. Type “dwarf cleric 7” or “guard” for a legal build with a name, gear and spells.',
      icon: Dices,
      keys: 'm',
      run: make,
    },
  ]);
</script>

<Popover label="Add a character" role="menu" variant="primary" icon={UserPlus}>
  {#snippet trigger()}Add a character{/snippet}
  {#snippet children(close)}
    <div role="presentation" onkeydown={(event) => (event.key === 'Tab' ? close() : roveFocus(event))}>
      {#each ways as { title, gives, icon: Icon, keys, run } (keys)}
        <button type="button" role="menuitem" class="quiet" onclick={() => (close(), run())}>
          <Icon /><b>{title}</b><KeyHint {keys} /><small class="soft">{gives}</small>
        </button>
      {/each}
    </div>
  {/snippet}
</Popover>
{#if making}
  <LazyNpcDialog role="npc" action={{ label: 'Add to the roster', run: enlist }} onclose={() => (making = false)} />
{/if}

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: var(--space-1) var(--space-2);
    width: 24rem;
    height: auto;
    padding: var(--space-3);
    text-align: left;
    white-space: normal;
  }

  b {
    color: var(--ink);
  }

  small {
    grid-column: 2 / -1;
    font-weight: 400;
  }
</style>
