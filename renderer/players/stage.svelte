<script lang="ts">
  import type { PlayersView } from '#shared/views/players-view';
  import { stageOf } from '../widgets/table/stage-of';
  import FightBoard from './fight-board.svelte';
  import PartyBoard from './party-board.svelte';

  /** Fills its box, and scales with it, so the TV and the DM's preview are the same picture. */
  let { view }: { view: PlayersView } = $props();
</script>

<div class="frame" data-theme="dark">
  {#if view.curtain}
    <h1 class="visually-hidden">{view.title}</h1>
    {const url = $derived(view.curtain.kind === 'picture' && view.pictures[view.curtain.picture])}
    {#if url}<img src={url} alt="Shown by the DM" />{/if}
  {:else}
    <div class="stage">
      <header>
        <h1 class="truncate">{view.title}</h1>
        <p class="name">
          {view.turn ? stageOf(view.turn) : view.date}
        </p>
      </header>
      {#if view.turn}<FightBoard {view} turn={view.turn} />{:else}<PartyBoard {view} />{/if}
    </div>
  {/if}
</div>

<style>
  .frame {
    height: 100%;
    overflow: hidden;
    background: black;
    container-type: size;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  /* 1em is the smallest type: 32px at 1080p, which can be read at three metres. The margin allows for overscan. */
  .stage {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.7em;
    height: 100%;
    padding: 0.8em 1.6em 1.1em;
    background: var(--sunken);
    color: var(--ink);
    font-size: min(3cqh, 1.6875cqw);
    line-height: 1.25;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 2em;
    padding-bottom: 0.25em;
    border-bottom: 0.2em double var(--line-strong);
  }

  h1 {
    color: var(--ink-soft);
    font: italic 500 1.3em / 1.4 var(--serif);
  }

  p {
    font-size: 2em;
    white-space: nowrap;
  }
</style>
