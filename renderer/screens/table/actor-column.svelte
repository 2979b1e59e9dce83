<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignView, FightView } from '#shared/views/dm-view';
  import { afterPaint, lagging } from '../../client/after-paint.svelte';
  import { rewindOn } from '../../ui/rewind.svelte';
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

  // There are two panels. The one behind is made ready for whoever is next, so that a new turn only swaps them.
  let held = $state.raw<(string | null)[]>([null, null]);
  const shown = $derived(Math.max(0, held.indexOf(acting)));
  const next = $derived(fight.next === acting ? null : fight.next);

  $effect(() => {
    const ready = shown === 0 ? [acting, next] : [next, acting];
    if (untrack(() => ready.every((id, index) => id === held[index]))) return;
    return afterPaint(() => (held = ready));
  });
  // Making a panel inert restyles all of it, so that waits until the swap is painted.
  const usable = lagging(() => shown, 0);
</script>

{#each { length: 2 }, index}
  {const up = $derived(index === shown)}
  {const id = $derived((up ? acting : held[index]) ?? '')}
  {const creature = $derived(campaign.creatures[id])}
  {const combatant = $derived(fight.combatants[id])}
  <div class={{ up }} aria-hidden={!up} inert={index !== usable()} {@attach rewindOn(() => id)}>
    {#if creature && combatant}
      <ActorPanel {campaign} {fight} {creature} {combatant} {selection} {up} onreturn={up ? onreturn : undefined} />
    {/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    background: var(--panel);
    contain: strict;
    /* A layer of its own, so that the browser keeps its paint when the two change places. */
    opacity: 0;
    will-change: opacity;
  }

  .up {
    opacity: 1;
  }
</style>
