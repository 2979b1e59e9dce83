<script lang="ts">
  import type { PlayersView } from '#shared/views/players-view';
  import { stageOf } from '../widgets/table/stage-of';
  import FightBoard from './fight-board.svelte';
  import OrderList from './order-list.svelte';
  import PartyBoard from './party-board.svelte';

  /** Fills its box, and scales with it, so the TV and the DM's preview are the same picture. */
  let { view }: { view: PlayersView } = $props();

  const MOST_LOOT = 9;
  const note = $derived(view.curtain?.kind === 'note' ? view.curtain : null);
  const picture = $derived(view.pictures[view.beside ?? '']);
</script>

<div class="frame" data-theme="dark">
  {#if note}
    <h1 class="visually-hidden">{view.title}</h1>
    <div class="stage whole">
      {#await import('./note-board.svelte') then { default: NoteBoard }}<NoteBoard {note} {view} />{/await}
    </div>
  {:else if view.curtain}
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
      {#if view.turn || picture}
        <div class={['halves', { pictured: picture }]}>
          {#if view.turn}<FightBoard {view} turn={view.turn} {picture} />{:else}<img
              src={picture}
              alt="Shown by the DM"
            />{/if}
          <OrderList {view} />
        </div>
      {:else}
        <PartyBoard {view} />
      {/if}
      {#if view.loot.length > 0}
        <section class="loot" aria-label="Loot">
          <b class="name">Found</b>
          {view.loot.slice(0, MOST_LOOT).join(' · ')}
          {#if view.loot.length > MOST_LOOT}<i>and {view.loot.length - MOST_LOOT} more</i>{/if}
        </section>
      {/if}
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

  .whole {
    grid-template-rows: minmax(0, 1fr);
  }

  .halves {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 1.5em;

    &.pictured {
      grid-template-columns: minmax(0, 3fr) minmax(0, 4fr);
      gap: 1em;
    }
  }

  .loot {
    max-height: 4.3em;
    padding-top: 0.4em;
    overflow: hidden;
    border-top: 0.07em solid var(--line-strong);
    text-align: center;

    b {
      margin-right: 0.5em;
      color: var(--heal);
    }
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
