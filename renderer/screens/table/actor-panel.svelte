<script lang="ts">
  import { feetText, movementText } from '#shared/model/movement-text';
  import type { Combatant } from '#shared/model/state';
  import type { CreatureView } from '#shared/views/creature-view';
  import type { CampaignView, FightView } from '#shared/views/dm-view';
  import { useFinds } from '../../client/finds';
  import { inUseWhen } from '../../client/in-use.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import ActionsMenu from '../../widgets/creature/actions-menu.svelte';
  import Figure from '../../widgets/creature/figure.svelte';
  import { act, offersFor } from '../../widgets/creature/offers';
  import PowerList from '../../widgets/powers/power-list.svelte';
  import Button from '../../ui/button.svelte';
  import ActionsLeft from './actions-left.svelte';
  import Attacks from './attacks.svelte';
  import Particulars from './particulars.svelte';
  import type { Selection } from './selection.svelte';
  import TurnTools from './turn-tools.svelte';
  import Vitals from './vitals.svelte';
  import { reachText } from '../../widgets/creature/routine-text';
  import EntryLink from '../../widgets/reference/entry-link.svelte';

  interface Props {
    campaign: CampaignView;
    fight: FightView;
    creature: CreatureView;
    combatant: Combatant;
    selection: Selection;
    /** False while it is being made ready out of sight. */
    up: boolean;
    /** Present while the creature acts out of turn. */
    onreturn?: () => void;
  }

  let { campaign, fight, creature, combatant, selection, up, onreturn }: Props = $props();

  let choosing = $state(false);
  const target = $derived(campaign.creatures[selection.target ?? '']);
  /** The unit of the usual speed, the other speeds, and any reach but 5 feet. */
  const besideSpeed = $derived(
    movementText(creature.movement).replace(/^\D*\d+/, '') +
      (reachText(creature) === feetText(5) ? '' : ` · reach ${reachText(creature)}`),
  );
  const kind = $derived.by(() => {
    const { race, type, classes, assumed } = creature.sheet;
    const levels = classes.map(({ name, level }) => `${name.toLowerCase()} ${level}`).join(', ');
    return assumed ? 'Just a name and hit points' : `${creature.size} ${(race || type).toLowerCase()} ${levels}`;
  });

  inUseWhen(() => up);
  useKeys('Whoever is up', [{ keys: 'x', label: 'Other actions', run: () => (choosing = true) }]);
  useKeys('The fight', [
    { keys: 'Shift+o', label: 'Finish acting out of turn', when: () => !!onreturn, run: () => onreturn?.() },
  ]);
  useFinds(async () =>
    (await offersFor(creature)).actions.map((action) => ({
      label: `${action.label}: ${creature.name}`,
      kind: action.rule ? 'House rule' : 'Action',
      run: () => act(creature, action, selection.asPicked),
    })),
  );
</script>

<section aria-label="Active creature">
  <header class={{ up: !onreturn }}>
    <div class="row">
      <p class="caption grow">{onreturn ? 'Out of turn' : 'Up now'}</p>
      {#if onreturn}<Button small variant="quiet" keys="Shift+o" onclick={onreturn}>
          Done
        </Button>{:else if fight.left}<ActionsLeft left={fight.left} />{/if}
    </div>
    <h2>
      {#if creature.role === 'pc'}{creature.name}{:else}<EntryLink name={creature.name} kind="monsters" />{/if}
    </h2>
    <small class="soft">
      {kind} · {creature.movement.speedMode ?? ''}
      <Figure {creature} figure="speed" />{besideSpeed}
    </small>
  </header>
  <Vitals {creature} {combatant} />
  {#if creature.attacks.length > 0}<Attacks {campaign} {creature} {target} outOfTurn={onreturn !== undefined} />{/if}
  <div class="tools row wrap">
    <ActionsMenu {creature} targets={selection.asPicked} small keys="x" bind:open={choosing} />
    {#if !onreturn}<TurnTools {fight} />{/if}
  </div>
  <PowerList {creature} targets={selection.asPicked} />
  <Particulars {creature} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3);
  }

  header {
    padding-bottom: var(--space-2);
    border-bottom: 3px double var(--line-strong);
    overflow-wrap: anywhere;
  }

  .tools {
    gap: var(--space-1);
  }

  .up {
    border-color: var(--turn);

    .caption {
      color: var(--turn);
    }
  }
</style>
