<script lang="ts">
  import Swords from '~icons/lucide/swords';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { later } from '../../client/later.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import LogLines from '../../widgets/log/log-lines.svelte';
  import LogPanel from '../../widgets/log/log-panel.svelte';
  import PowerTools from '../../widgets/powers/power-tools.svelte';
  import QuestionPanel from '../../widgets/questions/question-panel.svelte';
  import Button from '../../ui/button.svelte';
  import EmptyState from '../../ui/empty-state.svelte';
  import ActorColumn from './actor-column.svelte';
  import FightBar from './fight-bar.svelte';
  import { inPlay } from './in-play';
  import Order from './order.svelte';
  import Preparation from './preparation.svelte';
  import TrapTool from './trap-tool.svelte';
  import { Selection } from './selection.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const nobody: string[] = [];
  const fight = $derived(campaign.fight);
  const order = $derived(fight?.order ?? nobody);
  const active = $derived(fight?.active ?? null);
  const selection = new Selection(() => order);
  let adding = $state(false);

  /** The creature in the first column: whoever is up, unless the DM has another act out of turn. */
  let chosen = $derived(active);
  const acting = $derived(chosen !== null && order.includes(chosen) ? chosen : active);

  /** Whoever acts out of turn most often strikes at the creature whose turn it is. */
  function actOutOfTurn(id: string) {
    chosen = id;
    if (active !== null && active !== id) selection.set([active]);
  }

  $effect(() => {
    if (navigation.subject === null) return;
    selection.set([navigation.subject]);
    navigation.subject = null;
  });
</script>

<div class="table">
  <div>
    <div class="column first">
      {#if campaign.waiting}
        <div class="question stack">
          <QuestionPanel {campaign} />
          <!-- Below, so that the fields stay under the pointer from one roll to the next. -->
          {#if campaign.waiting.lines.length > 0}
            <div class="so-far"><LogLines lines={campaign.waiting.lines.slice(-4)} /></div>
          {/if}
        </div>
      {/if}
      <div class="scroll">
        {#if fight && acting !== null}
          <ActorColumn
            {campaign}
            {fight}
            {acting}
            {selection}
            onreturn={acting === active ? undefined : () => (chosen = active)}
          />
        {:else}
          <Preparation {campaign} />
        {/if}
      </div>
    </div>
  </div>

  <div>
    <div class="column">
      <FightBar {campaign} bind:adding />
      {#if fight && order.length > 0}
        <Order {campaign} {fight} {selection} />
      {:else}
        <EmptyState
          icon={Swords}
          title="Nobody is fighting"
          text={campaign.party.length > 0
            ? 'Bring in the party, then whatever it has run into.'
            : 'Enter the characters on the Party screen, or begin with monsters or just a name and hit points.'}
        >
          {#if campaign.party.length > 0}
            <Button variant="primary" onclick={() => client.run({ type: 'fight.addParty' })}>Add the party</Button>
          {:else}
            <Button variant="primary" onclick={() => navigation.go('Party')}>Enter the characters</Button>
          {/if}
          <Button onclick={() => (adding = true)}>Add monsters</Button>
        </EmptyState>
      {/if}
      {#if campaign.traps?.length}
        {#await import('./placed-traps.svelte') then { default: PlacedTraps }}<PlacedTraps
            {campaign}
            selected={selection.asPicked}
          />{/await}
      {/if}
      {#if campaign.areas?.length && later.parts}<later.parts.LastingAreas {campaign} />{/if}
      <PowerTools caster={acting} selected={selection.asPicked}><TrapTool selected={selection.asPicked} /></PowerTools>
    </div>
  </div>

  <div>
    <div class="column last">
      {#if fight && selection.ids.length > 0}
        {#if later.parts}<later.parts.TargetPanel {campaign} {fight} {selection} onact={actOutOfTurn} />{/if}
      {:else if order.length > 0}
        <div class="untargeted">
          <p class="caption">Target</p>
          <p class="soft">
            Click a row or press <kbd>↓</kbd>, then type the damage and <kbd>Enter</kbd>. Shift selects several.
          </p>
          <div class="row">
            <Button small onclick={() => selection.set(inPlay(campaign, 'foe'))}>Every foe</Button>
            <Button small onclick={() => selection.set(inPlay(campaign, 'party'))}>Every ally</Button>
          </div>
        </div>
      {/if}
      <LogPanel {campaign} />
    </div>
  </div>
</div>

<style>
  .table {
    display: grid;
    grid-template-columns: clamp(17rem, 27%, 24rem) minmax(26rem, 1fr) clamp(18rem, 29%, 27rem);
    height: 100%;
  }

  /* A grid's own item is never laid out by itself, however it is contained. Its child is. */
  .column {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--page);
    contain: strict;
    /* A layer each, so that a change in one is composed apart from the others. */
    will-change: transform;
  }

  .first {
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  .last {
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  .scroll {
    position: relative;
    flex: 1;
    overflow: hidden auto;
  }

  .question {
    gap: var(--space-2);
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
  }

  .so-far {
    padding-inline: var(--space-2) var(--space-1);
    font-size: 0.8125rem;
  }

  .untargeted {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-3);

    .row {
      gap: var(--space-1);
    }
  }
</style>
