<script lang="ts">
  import ChevronDown from '~icons/lucide/chevron-down';
  import X from '~icons/lucide/x';
  import { listed, sentenceCase } from '#shared/model/words';
  import type { CampaignView, FightView } from '#shared/views/dm-view';
  import { useFinds } from '../../client/finds';
  import { useKeys } from '../../client/keys.svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import ActionsMenu from '../../widgets/creature/actions-menu.svelte';
  import RecoveryPanel from '../../widgets/recovery/recovery-panel.svelte';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import Popover from '../../ui/popover.svelte';
  import type { MenuItem } from '../../ui/types';
  import AddCondition from './add-condition.svelte';
  import AmountField from './amount-field.svelte';
  import ArrivalDialog from './arrival-dialog.svelte';
  import { defensesText } from '#shared/model/defenses-text';
  import NamesDialog from './names-dialog.svelte';
  import { arrangements, awareness, canHoldBack, hiding, removal, rulingsFor, steppingIn } from './rulings';
  import type { Selection } from './selection.svelte';
  import Vitals from './vitals.svelte';
  import EntryLink from '../../widgets/reference/entry-link.svelte';
  import EntryText from '../../widgets/reference/entry-text.svelte';

  interface Props {
    campaign: CampaignView;
    fight: FightView;
    /** Of at least one. */
    selection: Selection;
    /** Puts a creature in the first column, to act out of turn. */
    onact: (id: string) => void;
  }

  let { campaign, fight, selection, onact }: Props = $props();

  let conditioning = $state(false);
  let choosing = $state(false);
  let editing = $state(false);
  let naming = $state(false);
  let holding = $state(false);

  const ids = $derived(selection.ids);
  const creature = $derived(ids.length === 1 ? campaign.creatures[ids[0] ?? ''] : undefined);
  const title = $derived(creature?.name ?? `${ids.length} creatures`);
  const combatant = $derived(creature && fight.combatants[creature.id]);
  const defenses = $derived(creature && defensesText({ ...creature.sheet, defenses: creature.defenses }));
  const hide = $derived(hiding(fight, ids));
  const aware = $derived(awareness(fight, ids));
  const stepsIn = $derived(
    creature ? steppingIn(fight, creature.id, campaign.creatures[fight.active ?? '']?.name) : [],
  );
  const actOutOfTurn = { keys: 'o', label: 'Act out of turn', run: () => creature && onact(creature.id) };
  const more = $derived<MenuItem[]>([
    ...(creature
      ? [
          ...(stepsIn.length > 0 ? stepsIn : [actOutOfTurn]),
          { label: 'Name and alias…', run: () => (naming = true) },
          { label: 'Edit the sheet…', run: () => (editing = true) },
          ...rulingsFor(creature),
        ]
      : []),
    ...arrangements(fight, ids),
    ...(canHoldBack(fight, ids) ? [{ label: 'Arrive in a later round…', run: () => (holding = true) }] : []),
    removal(ids),
  ]);

  useKeys('The selected', [
    { keys: 'c', label: 'Add a condition', run: () => (conditioning = true) },
    { keys: 'h', label: 'Hide or reveal', run: () => hide.run() },
    { keys: 'u', label: 'Mark unaware or aware', when: () => aware !== null, run: () => aware?.run() },
    {
      keys: 'o',
      label: 'Step in, or act out of turn',
      when: () => creature !== undefined,
      run: () => (stepsIn[0] ?? actOutOfTurn).run(),
    },
    {
      keys: 'Shift+i',
      label: 'Step in before the active creature',
      when: () => stepsIn.length > 1,
      run: () => stepsIn[1]?.run(),
    },
    {
      keys: 'Shift+x',
      label: 'Actions of the selected',
      when: () => creature !== undefined,
      run: () => (choosing = true),
    },
    { keys: 'Delete', label: 'Remove from the fight', run: () => removal(ids).run() },
  ]);
  useFinds(() =>
    more.filter(({ keys }) => !keys).map(({ label, run }) => ({ label: `${label}: ${title}`, kind: 'Action', run })),
  );
</script>

<section aria-label="Target">
  <header>
    <p class="caption">Target</p>
    <h2>
      {#if creature && creature.role !== 'pc'}<EntryLink name={title} kind="monsters" />{:else}{title}{/if}
    </h2>
    <Button small variant="quiet" icon={X} label="Select nobody" onclick={() => selection.set([])} />
  </header>
  <AmountField creatures={ids} />
  {#if creature && combatant}
    <Vitals {creature} {combatant} />
    {#if defenses}<small class="soft"><EntryText text={sentenceCase(defenses)} /></small>{/if}
  {:else}
    <small class="names soft">{listed(ids.map((id) => campaign.creatures[id]?.name ?? ''))}</small>
  {/if}
  {#each stepsIn as { label, keys, run }, index (keys)}
    <Button small variant={index === 0 ? 'turn' : undefined} {keys} onclick={run}>
      <span class="truncate">{label}</span>
    </Button>
  {/each}
  {#if aware && !fight.started}<Button small keys={aware.keys} onclick={aware.run}>{aware.label}</Button>{/if}
  <div class="tools">
    <Popover label="Add a condition" small keys="c" bind:open={conditioning}>
      {#snippet trigger()}Condition{/snippet}
      {#snippet children(close)}<AddCondition creatures={ids} {close} />{/snippet}
    </Popover>
    <Button small keys={hide.keys} onclick={hide.run}>{hide.label}</Button>
    {#if creature}<ActionsMenu {creature} small bind:open={choosing} />{/if}
    <Menu label="More" small variant="plain" items={more}>
      {#snippet trigger()}More<ChevronDown />{/snippet}
    </Menu>
    {#if creature}<RecoveryPanel {campaign} {creature} />{/if}
  </div>
</section>

{#if editing && creature}
  {#await holdingKeys(import('../../widgets/sheet/creature-editor.svelte')) then { default: CreatureEditor }}
    <CreatureEditor {creature} onclose={() => (editing = false)} />
  {/await}
{/if}
{#if naming && creature}<NamesDialog {creature} onclose={() => (naming = false)} />{/if}
{#if holding}<ArrivalDialog {fight} creatures={ids} onclose={() => (holding = false)} />{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    max-height: 64%;
    padding: var(--space-3);
    overflow: hidden auto;
  }

  header {
    position: relative;
    padding-right: var(--space-5);

    > :global(button) {
      position: absolute;
      top: calc(-1 * var(--space-1));
      right: calc(-1 * var(--space-1));
    }
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .names {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  /* The ailments' buttons join the same grid, and their list goes below, where it cannot push them out of view. */
  .tools {
    display: grid;
    grid-template-columns: repeat(3, minmax(max-content, 1fr));
    gap: var(--space-1);

    > :global(section),
    > :global(section > div) {
      display: contents;
    }

    > :global(section > ul) {
      grid-column: 1 / -1;
      order: 1;
      margin-top: var(--space-1);
    }

    /* A seventh, such as Stabilize, is the urgent one. */
    > :global(section > div > button:first-of-type:nth-last-of-type(3)) {
      grid-column: 1 / -1;
      order: -1;
    }

    :global(button.small:not(.square)) {
      padding-inline: var(--space-1);
    }
  }
</style>
