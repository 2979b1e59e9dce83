<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignView, FightView } from '#shared/views/dm-view';
  import { afterPaint } from '../app/later.svelte';
  import ActorPanel from './actor-panel.svelte';
  import type { Selection } from './selection.svelte';

  interface Props {
    campaign: CampaignView;
    fight: FightView;
    acting: string;
    selection: Selection;
    /** Present while the creature acts out of turn. */
    onreturn?: () => void;
  }

  let { campaign, fight, acting, selection, onreturn }: Props = $props();

  // There are two panels. The one out of sight is made ready for whoever is next, so that a new turn only swaps them.
  const panels = $state<(HTMLElement | null)[]>([]);
  let held = $state.raw<(string | null)[]>([null, null]);
  const shown = $derived(Math.max(0, held.indexOf(acting)));
  const next = $derived(fight.next === acting ? null : fight.next);

  $effect(() => {
    const ready = shown === 0 ? [acting, next] : [next, acting];
    if (untrack(() => ready.every((id, index) => id === held[index]))) return;
    return afterPaint(() => (held = ready));
  });
  // The browser lays out nothing hidden unless it is asked for a measure.
  $effect(() => void (held && untrack(() => panels[1 - shown]?.firstElementChild?.clientHeight)));
</script>

{#each { length: 2 }, index}
  {const up = $derived(index === shown)}
  {const id = $derived((up ? acting : held[index]) ?? '')}
  {const creature = $derived(campaign.creatures[id])}
  {const combatant = $derived(fight.combatants[id])}
  <div bind:this={panels[index]} class={{ up }}>
    {#if creature && combatant}
      <ActorPanel {campaign} {fight} {creature} {combatant} {selection} {up} onreturn={up ? onreturn : undefined} />
    {/if}
  </div>
{/each}

<style>
  div {
    contain: content;

    &:not(.up) {
      content-visibility: hidden;
    }
  }
</style>
