<script lang="ts">
  import ChevronDown from '~icons/lucide/chevron-down';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { useFinds } from '../../client/finds';
  import { useKeys } from '../../client/keys.svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import { later } from '../../client/later.svelte';
  import { ending } from '../../widgets/encounters/ending.svelte';
  import Button from '../../ui/button.svelte';
  import Popover from '../../ui/popover.svelte';
  import type { MenuItem } from '../../ui/types';
  import { fallenFoes } from './in-play';
  import { stageOf } from '../../widgets/table/stage-of';
  import { turnLimit } from './turn-limit.svelte';
  import TurnTimer from './turn-timer.svelte';

  let { campaign, adding = $bindable() }: { campaign: CampaignView; adding: boolean } = $props();

  const fight = $derived(campaign.fight);
  const started = $derived(fight?.started ?? false);
  const manned = $derived((fight?.order.length ?? 0) > 0);
  const heading = $derived(fight ? stageOf(fight) : 'Table');

  const ended = $derived([fight, ...campaign.paused].find((each) => each && each.id === ending.fight));
  $effect(() => {
    if (!ended) ending.fight = undefined;
  });

  const start = () => client.run({ type: 'fight.start' });
  const next = () => client.run({ type: 'fight.next' });
  const end = () => (started ? (ending.fight = fight?.id) : client.run({ type: 'fight.end' }));
  $effect(() => (started ? client.expect({ type: 'fight.next' }) : undefined));

  function actions(): MenuItem[] {
    const creatures = fallenFoes(campaign);
    return [
      { label: 'Pause the fight', run: () => client.run({ type: 'fight.pause' }) },
      { label: 'End the fight', keys: 'Shift+e', run: end },
      ...(creatures.length > 0
        ? [{ label: 'Clear away fallen foes', run: () => client.run({ type: 'fight.remove', creatures }) }]
        : []),
    ];
  }

  useKeys('The fight', [
    { keys: 'a', label: 'Add creatures', run: () => (adding = true) },
    { keys: 's', label: 'Start the fight', when: () => manned && !started, run: start },
    { keys: 'n', label: 'Next turn', when: () => started, run: next },
    { keys: 'Shift+e', label: 'End the fight', when: () => fight !== null, run: end },
  ]);
  useFinds(({ fight, paused }) =>
    [
      { label: 'Add the party', run: () => client.run({ type: 'fight.addParty' }) },
      ...(fight ? actions().filter(({ keys }) => !keys) : []),
      ...paused.map(({ id, name }) => ({
        label: `Resume ${name}`,
        run: () => client.run({ type: 'fight.resume', fight: id }),
      })),
    ].map((find) => ({ ...find, kind: 'Action' })),
  );
</script>

<header class="row">
  <div class="grow">
    <h1 class="truncate">{heading}</h1>
    {#if fight && fight.name !== 'Fight'}<p class="faint truncate">{fight.name}</p>{/if}
  </div>
  {#if started && turnLimit.seconds > 0}
    {#key `${fight?.round} ${fight?.active}`}<TurnTimer seconds={turnLimit.seconds} />{/key}
  {/if}
  {#if fight}
    <Popover label="The fight" variant="quiet">
      {#snippet trigger()}Fight<ChevronDown />{/snippet}
      {#snippet children(close)}
        {#if fight && later.parts}<later.parts.FightMenu {campaign} {fight} actions={actions()} {close} />{/if}
      {/snippet}
    </Popover>
  {/if}
  <Popover label="Add creatures" keys="a" bind:open={adding}>
    {#snippet trigger()}Add{/snippet}
    {#snippet children(close)}{#if later.parts}<later.parts.AddCreatures {campaign} {close} />{/if}{/snippet}
  </Popover>
  {#if started}
    <Button variant="turn" keys="n" data-repeats onclick={next}>Next turn</Button>
  {:else if manned}
    <Button variant="turn" keys="s" onclick={start}>Start the fight</Button>
  {/if}
</header>
{#if ended}
  {#await holdingKeys(import('../../widgets/encounters/aftermath-dialog.svelte')) then { default: AftermathDialog }}
    <AftermathDialog fight={ended} onclose={() => (ending.fight = undefined)} />
  {/await}
{/if}

<style>
  header {
    flex: none;
    height: 3.5rem;
    padding-inline: var(--space-3);

    /* The heading needs the room more than the keys' hints do. */
    @media (width < 1100px) {
      > :global(button kbd) {
        display: none;
      }
    }
  }

  h1 {
    font-size: var(--text-xl);
  }

  p {
    font-size: var(--text-sm);
  }
</style>
