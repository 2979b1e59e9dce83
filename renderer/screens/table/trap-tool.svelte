<script lang="ts">
  import { untrack } from 'svelte';
  import type { Trap } from '#shared/model/trap';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { later } from '../../client/later.svelte';
  import Popover from '../../ui/popover.svelte';
  import { casting } from '../../widgets/powers/casting.svelte';

  let { selected }: { selected: string[] } = $props();

  let open = $state(false);
  let making = $state(false);

  $effect(() => void (open && untrack(() => casting.load(null))));

  const place = (trap: Trap) => client.run({ type: 'trap.place', trap });

  const hazards = (close: () => void) =>
    casting
      .offered(null)
      .filter(({ group }) => group === 'Hazard')
      .map((entry) => ({
        name: entry.power.name,
        detail: entry.group,
        does: entry.power.summary ?? '',
        pick: () => (close(), casting.advance({ caster: null, targets: selected, entry })),
      }));

  useKeys('Spells and dice', [{ keys: 'v', label: 'Set a trap, or bring on a hazard', run: () => (open = true) }]);
</script>

<Popover label="Traps and hazards" small variant="quiet" keys="v" bind:open>
  {#snippet trigger()}Traps{/snippet}
  {#snippet children(close)}
    {#if later.parts}
      <later.parts.TrapPicker
        others={hazards(close)}
        onpick={(trap) => (close(), place(trap))}
        onmake={() => (close(), (making = true))}
      />
    {/if}
  {/snippet}
</Popover>
{#if making}
  {#await import('../../widgets/traps/trap-form.svelte') then { default: TrapForm }}
    <TrapForm onsaved={place} onclose={() => (making = false)} />
  {/await}
{/if}
