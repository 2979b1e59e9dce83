<script lang="ts">
  import { signed } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { useFinds } from '../../client/finds';
  import { useKeys } from '../../client/keys.svelte';
  import { afterPaint } from '../../client/after-paint.svelte';
  import Figure from '../../widgets/creature/figure.svelte';
  import { litSwitches } from '../../widgets/creature/lit-switches';
  import { offersFor, type Offers } from '../../widgets/creature/offers';
  import { routineText } from '../../widgets/creature/routine-text';
  import Button from '../../ui/button.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import AttackSwitches from '../../widgets/table/attack-switches.svelte';
  import { switchFinds } from './switch-finds';

  interface Props {
    campaign: CampaignView;
    creature: CreatureView;
    target: CreatureView | undefined;
    outOfTurn: boolean;
  }

  let { campaign, creature, target, outOfTurn }: Props = $props();

  const singleKeys = ['q', 'w', 'e'];
  const fullKeys = ['f', 'Shift+f'];

  const id = $derived(creature.id);
  const role = $derived(creature.role);
  const foe = $derived(target?.id === id ? undefined : target);

  let offered = $state.raw<Offers['switches']>([]);
  const noSwitches = {};
  // Circumstances last for one creature's turn.
  const turn = $derived(`${id} ${campaign.fight?.round} ${campaign.fight?.active === id}`);
  let switches = $derived.by((): Record<string, number> => (void turn, noSwitches));
  let otherDice = $derived((void turn, false));

  const appRolls = $derived(campaign.options.dice === 'app' || (campaign.options.dice === 'players' && role !== 'pc'));
  const ranges = $derived((creature.inForm ?? creature.sheet).attacks.map(({ range }) => range));
  const usable = $derived(offered.filter(({ range }) => !range || ranges.includes(range)));

  const doubler = $derived(usable.find(({ id, addsBlow }) => addsBlow && id in switches));

  /** One blow is no full attack, unless a switch makes it two. */
  const routines = $derived(
    creature.fullAttacks
      .map((blows, routine) => ({ blows, routine }))
      .filter(({ blows }) =>
        doubler ? !doubler.range || ranges[blows[0]?.attack ?? 0] === doubler.range : blows.length > 1,
      )
      .sort(
        (one, other) =>
          Number(other.routine === creature.usualFullAttack) - Number(one.routine === creature.usualFullAttack),
      ),
  );

  $effect(() => {
    const asking = creature;
    return afterPaint(async () => (offered = (await offersFor(asking)).switches));
  });

  $effect(() => {
    const owner = id;
    litSwitches.set(owner, switches);
    return () => litSwitches.delete(owner);
  });

  function attack(how: { type: 'attack.single'; attack: number } | { type: 'attack.full'; routine: number }) {
    if (!foe) return toast(`Select ${creature.name}’s target in the order first.`);
    const dice = otherDice ? (appRolls ? 'typed' : 'app') : undefined;
    otherDice = false;
    client.run({ ...how, creature: id, target: foe.id, switches }, dice);
  }

  const single = (index: number) => attack({ type: 'attack.single', attack: index });

  /** A creature with no full attack makes the one blow that it has. */
  function full(index: number) {
    const routine = routines[index]?.routine;
    return routine === undefined ? single(0) : attack({ type: 'attack.full', routine });
  }

  useKeys('Whoever is up', [
    ...fullKeys.map((keys, index) => ({
      keys,
      label: index === 0 ? 'Full attack' : 'Second full attack',
      when: () => index < routines.length || (index === 0 && creature.attacks.length > 0),
      run: () => full(index),
    })),
    ...singleKeys.map((keys, index) => ({
      keys,
      label: `${['First', 'Second', 'Third'][index]} attack`,
      when: () => index < creature.attacks.length,
      run: () => single(index),
    })),
    { keys: 't', label: 'Change who rolls the next attack', run: () => (otherDice = !otherDice) },
  ]);
  useFinds(() => [
    ...creature.attacks.map(({ name }, index) => ({
      label: `Attack: ${name}`,
      kind: 'Action',
      run: () => single(index),
    })),
    ...switchFinds(usable, switches, (changed) => (switches = changed)),
  ]);
</script>

<div class="head row">
  <h3 class="caption">Attacks</h3>
  <small class={['grow truncate end', { faint: !foe }]}>{foe ? `on ${foe.name}` : 'Select a target'}</small>
</div>
<ul class="plain-list">
  {#each creature.attacks as { name, bonus, damage }, index (index)}
    <li class="single">
      <Button keys={singleKeys[index]} onclick={() => single(index)}><span class="grow truncate">{name}</span></Button>
      <b class="number"><Figure {creature} figure="attack:{index}">{signed(bonus)}</Figure></b>
      <span class="number">
        {#if damage}<Figure {creature} figure="damage:{index}">{damage}</Figure>{/if}
      </span>
    </li>
  {/each}
  {#each routines as { blows }, index (index)}
    <li class="full">
      <Button keys={fullKeys[index]} onclick={() => full(index)}>
        <span class="grow">Full attack <small class="soft">{routineText(blows)}</small></span>
      </Button>
    </li>
  {/each}
</ul>
<AttackSwitches offered={usable} {outOfTurn} bind:value={switches} />
<div class="dice">
  <Button small variant="quiet" keys="t" aria-pressed={otherDice} onclick={() => (otherDice = !otherDice)}>
    {appRolls ? 'Type the dice this once' : 'Let the app roll this once'}
  </Button>
</div>

<style>
  .head {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .dice {
    margin-left: calc(-1px - var(--space-2));
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: var(--space-1) var(--space-2);
    text-align: right;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;

    > :global(button) {
      padding-inline: var(--space-2);
      text-align: left;
    }

    :global(.explained) {
      min-width: 24px;
      min-height: 24px;
    }
  }

  .full > :global(button) {
    grid-column: 1 / -1;
    padding-block: var(--space-1);
    white-space: normal;
  }

  .full small {
    display: block;
    font-weight: 400;
  }
</style>
