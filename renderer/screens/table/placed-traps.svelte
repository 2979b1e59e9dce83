<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';
  import type { PlacedTrap } from '#shared/model/trap';
  import { trapEffect } from '#shared/model/trap-text';
  import { fraction, sentenceCase } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Menu from '../../ui/menu.svelte';
  import TrapDialog, { type Task } from './trap-dialog.svelte';

  let { campaign, selected }: { campaign: CampaignView; selected: string[] } = $props();

  let open = $state.raw<{ placed: PlacedTrap; task: Task } | null>(null);

  const clear = ({ id }: PlacedTrap, award: boolean) => client.run({ type: 'trap.clear', id, award });

  function menuOf(placed: PlacedTrap) {
    const { id, found, state } = placed;
    const armed = state === 'armed';
    return [
      {
        label: found ? 'Mark as not found' : 'Mark as found',
        run: () => client.run({ type: 'trap.mark', id, found: !found }),
      },
      {
        label: armed ? 'Mark as disabled' : 'Set it again',
        run: () => client.run({ type: 'trap.mark', id, state: armed ? 'disabled' : 'armed' }),
      },
      { label: 'Award its experience, and remove it', run: () => clear(placed, true) },
      { label: 'Remove it', danger: true, run: () => clear(placed, false) },
    ];
  }
</script>

<ul class="plain-list" aria-label="Traps">
  {#each campaign.traps ?? [] as placed (placed.id)}
    {const { trap, found, state } = $derived(placed)}
    {const closing = $derived(
      Object.values(campaign.creatures).some(({ timers }) => timers.some(({ data }) => data === placed.id)),
    )}
    <li aria-label={trap.name}>
      <div class="row">
        <span class="name truncate" title={trap.name}>{trap.name}</span>
        <small class="soft grow">CR&nbsp;{fraction(trap.cr)}</small>
        <Chip tone={closing ? 'harm' : undefined}>
          {closing ? 'About to strike' : state === 'armed' ? (found ? 'Found' : 'Not found') : sentenceCase(state)}
        </Chip>
        <Menu label="More for {trap.name}" icon={Ellipsis} small items={menuOf(placed)} />
      </div>
      <small class="soft truncate" title={trapEffect(trap)}>{trapEffect(trap)}</small>
      <div class="row wrap buttons">
        {#if state === 'armed' && !found}
          <Button small onclick={() => (open = { placed, task: 'search' })}>Search, DC {trap.search}</Button>
        {/if}
        {#if state === 'armed' || closing}
          <Button small onclick={() => (open = { placed, task: 'disable' })}>Disable, DC {trap.disable}</Button>
        {/if}
        {#if state === 'armed' && !closing}
          <Button small variant="danger" onclick={() => (open = { placed, task: 'spring' })}>Spring</Button>
        {/if}
        {#if found && !closing}<Button small onclick={() => clear(placed, true)}>Award XP</Button>{/if}
      </div>
    </li>
  {/each}
</ul>
{#if open}<TrapDialog {...open} {selected} onclose={() => (open = null)} />{/if}

<style>
  ul {
    flex: none;
    max-height: 11rem;
    margin-top: auto;
    overflow-y: auto;

    & + :global(:is(ul, .tools)) {
      margin-top: 0;
    }
  }

  li {
    padding: var(--space-1) var(--space-3) var(--space-2);
    border-top: 1px solid var(--line);

    > small {
      display: block;
    }
  }

  .buttons {
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
