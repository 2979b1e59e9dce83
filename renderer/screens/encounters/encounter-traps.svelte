<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import type { Trap } from '#shared/model/trap';
  import { trapEffect } from '#shared/model/trap-text';
  import { fraction } from '#shared/model/words';
  import { useKeys } from '../../client/keys.svelte';
  import Button from '../../ui/button.svelte';
  import Popover from '../../ui/popover.svelte';
  import TrapPicker from '../../widgets/traps/trap-picker.svelte';

  let { traps, onchange }: { traps: Trap[]; onchange: (traps: Trap[]) => unknown } = $props();

  let adding = $state(false);
  /** The place of the trap that is in the form. A new one's is past the end. */
  let editing = $state<number | null>(null);

  useKeys('Encounters', [{ keys: 'v', label: 'Add a trap', run: () => (adding = true) }]);
</script>

{#if traps.length > 0}
  <ul class="plain-list" aria-label="Traps">
    {#each traps as trap, index (index)}
      <li class="row">
        <div class="grow">
          <Button variant="bare" class="name" onclick={() => (editing = index)}>{trap.name}</Button>
          <small class="soft">Search {trap.search}, Disable {trap.disable}. {trapEffect(trap)}</small>
        </div>
        <span class="rating">CR {fraction(trap.cr)}</span>
        <Button
          small
          variant="quiet"
          icon={X}
          label="Remove {trap.name}"
          onclick={() => onchange(traps.toSpliced(index, 1))}
        />
      </li>
    {/each}
  </ul>
{/if}
<div>
  <Popover label="Add a trap" icon={Plus} keys="v" bind:open={adding}>
    {#snippet trigger()}Add a trap{/snippet}
    {#snippet children(close)}
      <TrapPicker
        onpick={(trap) => (close(), onchange([...traps, trap]))}
        onmake={() => (close(), (editing = traps.length))}
      />
    {/snippet}
  </Popover>
</div>
{#if editing !== null}
  {const index = $derived(editing)}
  {#await import('../../widgets/traps/trap-form.svelte') then { default: TrapForm }}
    <TrapForm
      trap={traps[index]}
      onsaved={(trap) => onchange(traps.toSpliced(index, 1, trap))}
      onclose={() => (editing = null)}
    />
  {/await}
{/if}

<style>
  li {
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  small {
    display: block;
  }

  .rating {
    white-space: nowrap;
  }
</style>
