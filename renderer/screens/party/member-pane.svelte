<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';
  import { featureNames } from '#shared/model/feature-text';
  import { formatDate } from '#shared/model/time';
  import { sentenceCase } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { fileInBestiary } from '../../widgets/bestiary/actions';
  import ActionsMenu from '../../widgets/creature/actions-menu.svelte';
  import GearButton from '../../widgets/gear/gear-button.svelte';
  import PowerList from '../../widgets/powers/power-list.svelte';
  import PowerTools from '../../widgets/powers/power-tools.svelte';
  import PowersButton from '../../widgets/powers/powers-button.svelte';
  import SpellsButton from '../../widgets/powers/spells-button.svelte';
  import RecoveryPanel from '../../widgets/recovery/recovery-panel.svelte';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { calling } from '../../widgets/party/describe';
  import HpEntry from './hp-entry.svelte';
  import Ledger from './ledger.svelte';
  import MemberFigures from './member-figures.svelte';
  import PictureInput from '../../widgets/pictures/picture-input.svelte';
  import Portrait from './portrait.svelte';
  import RemoveDialog from './remove-dialog.svelte';
  import EntryText from '../../widgets/reference/entry-text.svelte';

  interface Props {
    campaign: CampaignView;
    creature: CreatureView;
    onedit: () => void;
    onlevel: () => void;
    onprint: () => void;
  }

  let { campaign, creature, onedit, onlevel, onprint }: Props = $props();

  let picture: PictureInput;
  let pane: HTMLElement;
  let removing = $state.raw<CreatureView>();
  const open = $state({ gear: false, spells: false });

  const id = $derived(creature.id);
  const points = $derived(`${creature.progress.points.toLocaleString('en')}\u00a0${creature.progress.unit}`);
  const hasSpells = () => !creature.build || creature.sheet.spellcasting.length > 0;

  $effect(() => void (id && pane.scrollTo(0, 0)));

  useKeys('Selected member', [
    { keys: 'i', label: 'Open the selected member’s gear', run: () => (open.gear = true) },
    { keys: 's', label: 'Choose the selected member’s spells', when: hasSpells, run: () => (open.spells = true) },
  ]);

  const removePortrait = () => client.run({ type: 'creature.edit', creature: creature.id, portrait: null });

  /** Characters and their followers are listed apart, so a move passes the next of the same kind. */
  function move(label: string, step: number) {
    const isCharacter = (id: string) => campaign.creatures[id]?.role === 'pc';
    const peers = campaign.party.filter((id) => isCharacter(id) === isCharacter(creature.id));
    const position = campaign.party.indexOf(peers[peers.indexOf(creature.id) + step] ?? '');
    return {
      label,
      disabled: position < 0,
      run: () => client.run({ type: 'party.move', creature: creature.id, position }),
    };
  }

  async function retire() {
    const { name } = creature;
    if (await client.run({ type: 'party.retire', creature: id }))
      toast(`${name} has retired, and can rejoin from Retired.`);
  }

  const identify = () => client.run({ type: 'fight.alias', creature: id, alias: null });

  const items = $derived([
    { label: 'Level up', run: onlevel },
    { label: 'Choose a portrait', run: () => picture.choose() },
    ...(creature.portrait ? [{ label: 'Remove the portrait', run: removePortrait }] : []),
    { label: 'Print the sheet', run: onprint },
    { label: 'Make a copy', run: () => client.run({ type: 'party.copy', creature: id }) },
    { label: 'File in the bestiary', run: () => fileInBestiary(creature) },
    'separator' as const,
    move('Move up', -1),
    move('Move down', 1),
    'separator' as const,
    ...(creature.death ? [] : [{ label: 'Retire', run: retire }]),
    { label: 'Delete for good…', danger: true, run: () => (removing = creature) },
  ]);
</script>

<section bind:this={pane} class="stack framed" aria-label="Selected member">
  <header class="row">
    <Portrait {creature} --size="2.75rem" />
    <div class="grow">
      <h2 class={{ long: creature.name.length > 16 }}>{creature.name}</h2>
      <small class="soft">{calling(creature.sheet)}{creature.role === 'pc' ? ` · ${points}` : ''}</small>
    </div>
    <Menu label="More for {creature.name}" icon={Ellipsis} small {items} />
  </header>
  <div class="row wrap buttons">
    <Button small keys="e" onclick={onedit}>Edit</Button>
    <GearButton {creature} keys="i" bind:open={open.gear} />
    <SpellsButton {creature} keys="s" bind:open={open.spells}>Spells</SpellsButton>
    <PowersButton {creature} />
    <ActionsMenu {creature} small />
    {#if !creature.death && creature.progress.needs <= 0}
      <Button small variant="primary" keys="l" onclick={onlevel}>Level up to {creature.level + 1}</Button>
    {/if}
  </div>
  {#if creature.alias !== undefined}
    <div class="row">
      <small class="grow soft">The players see “{creature.alias}”.</small>
      <Button small onclick={identify}>Identify</Button>
    </div>
  {/if}
  {#if !creature.death}{#key creature.id}<HpEntry {creature} />{/key}{/if}
  <RecoveryPanel {campaign} {creature} />
  <MemberFigures {creature} />
  <PowerList {creature} targets={[]} editable={false} />
  {#if creature.sheet.feats.length + creature.sheet.features.length > 0}
    <p class="soft">
      <small>
        <EntryText
          text={sentenceCase([...creature.sheet.feats, ...featureNames(creature.sheet.features)].join(', '))}
          list="class-features"
        />
      </small>
    </p>
  {/if}
  <Ledger {campaign} {creature} />
  {#if creature.history.length > 0}
    <div>
      <h3 class="caption">History</h3>
      <ol class="plain-list">
        {#each creature.history.toReversed() as { at, text }, index (index)}
          <li><small><span class="faint">{formatDate(at, campaign.calendar)}</span> {text}</small></li>
        {/each}
      </ol>
    </div>
  {/if}
  <PowerTools caster={creature.id} selected={[]} />
  <PictureInput
    bind:this={picture}
    width={480}
    height={480}
    onscaled={(scaled) => client.run({ type: 'picture.save', ...scaled, portraitOf: creature.id })}
  />
</section>

{#if removing}<RemoveDialog creature={removing} onclose={() => (removing = undefined)} />{/if}

<style>
  section {
    position: relative;
    padding: var(--space-3);
    overflow: auto;
    overflow-wrap: anywhere;
  }

  /* The pane is too narrow for the four tools in a line. */
  section > :global(.tools) {
    display: grid;
    grid-template-columns: 1fr 1fr;
    justify-items: start;
    padding-inline: 0;
  }

  .long {
    font-size: var(--text-lg);
  }

  .buttons {
    gap: var(--space-1);

    > :global(button) {
      flex: 1 0 auto;
      gap: 0.25em;
      padding-inline: var(--space-1);
    }
  }
</style>
