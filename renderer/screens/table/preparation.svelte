<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import KeyHint from '../../ui/key-hint.svelte';
  import Spoils from '../../widgets/treasure/spoils.svelte';
  import StashButton from '../../widgets/treasure/stash-button.svelte';
  import FightSwitches from './fight-switches.svelte';
  import PausedFights from './paused-fights.svelte';
  import PreparedNotes from './prepared-notes.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const { fight, party, creatures } = $derived(campaign);
  const whoRolls = {
    players: 'Players roll their own dice, and the app rolls for monsters.',
    app: 'The app rolls every die.',
    typed: 'You type in every roll.',
  };
  const absent = $derived(party.some((id) => !fight?.combatants[id] && creatures[id]?.life !== 'dead'));
</script>

<section class="stack" aria-label="Getting ready">
  {#if campaign.spoils}{#key campaign.spoils.fight}<Spoils from={campaign.spoils.from} keyed />{/key}{/if}
  <header class="row">
    <h2 class="grow">Getting ready</h2>
    <StashButton small />
  </header>
  <ol class="stack soft">
    <li><b>Add</b> the party and its foes <KeyHint keys="a" />. “6 gob” is six goblins.</li>
    <li><b>Mark unaware</b> <KeyHint keys="u" /> the rows that you select, for a surprise round.</li>
    <li><b>Type initiatives</b> <KeyHint keys="i" /> in the box before each name, as the players call them out.</li>
    <li><b>Start</b> <KeyHint keys="s" />. Whoever has no initiative yet rolls it then.</li>
  </ol>
  {#if fight?.order.length && absent}
    <Button onclick={() => client.run({ type: 'fight.addParty' })}>Add the party</Button>
  {/if}
  <div>
    <h3 class="caption">Dice</h3>
    <div class="row">
      <p class="grow soft">{whoRolls[campaign.options.dice]}</p>
      <Button small onclick={() => (navigation.overlay = 'options')}>Change…</Button>
    </div>
  </div>
  <PreparedNotes {fight} />
  {#if fight}<FightSwitches {fight} />{/if}
  <PausedFights {campaign} />
</section>

<style>
  section {
    padding: var(--space-3);
  }

  header {
    padding-block: var(--space-1) var(--space-2);
    border-bottom: 3px double var(--line-strong);
  }

  ol {
    padding-left: 1.25rem;
  }

  section > :global(div) {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  li::marker {
    font-family: var(--serif);
  }

  b {
    color: var(--ink);
  }
</style>
