<script lang="ts">
  import { figure } from '#shared/model/words';
  import type { PlayersView } from '#shared/views/players-view';
  import { isNumbered } from '../widgets/creature/numbered';
  import Conditions from './conditions.svelte';
  import Face from './face.svelte';
  import Health from './health.svelte';

  /** Who is up, the last roll and who is next. A `picture` takes the place of the portrait. */
  let { view, turn, picture }: { view: PlayersView; turn: NonNullable<PlayersView['turn']>; picture?: string } =
    $props();

  const active = $derived(view.creatures.find(({ id }) => id === turn.active));
  const next = $derived(view.creatures.find(({ id }) => id === turn.next));
</script>

<div class="turns">
  <section class="now" aria-label="Now">
    {#if picture}<img src={picture} alt="Shown by the DM" />{/if}
    {#if active}
      {#if !picture}<Face creature={active} {view} --size={view.meanings.length > 0 ? '4.5em' : '8em'} />{/if}
      <h2 class={{ long: picture || active.name.length > 18 }}>{active.name}</h2>
      {#if !picture}
        <Health creature={active} />
        <Conditions creature={active} now={view.now} most={4} />
        {#each view.meanings.slice(0, 2) as { name, summary } (name)}<p><b>{name}.</b> {summary}</p>{/each}
      {/if}
    {/if}
  </section>
  {#if view.lastRoll}
    <section class="roll" aria-label="Last roll">
      {#if view.lastRoll.total !== null}<b class="total">{figure(view.lastRoll.total)}</b>{/if}
      <div>
        <div class="soft">{view.lastRoll.what}</div>
        <b class="name">{view.lastRoll.outcome}</b>
      </div>
    </section>
  {/if}
  {#if next}
    <section class="next" aria-label="Next">
      <span class="label">Next</span>
      <span class={['name truncate', { numbered: isNumbered(next.name) }]}>{next.name}</span>
    </section>
  {/if}
</div>

<style>
  .turns {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
  }

  .now {
    --wrap: wrap;
    --align: center;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 0.35em;
    overflow: hidden;
    text-align: center;
  }

  img {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }

  h2 {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    color: var(--turn);
    font-size: 2.4em;
    padding-bottom: 0.1em;
    line-height: 1.2;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;

    &.long {
      font-size: 1.7em;
    }
  }

  p {
    color: var(--ink-soft);
    font-family: var(--serif);
  }

  .roll,
  .next {
    display: flex;
    justify-content: center;
    gap: 0.7em;
    padding-top: 0.4em;
    border-top: 0.07em solid var(--line-strong);
  }

  .roll {
    align-items: center;

    .total {
      font: 600 2.6em / 1 var(--serif);
    }

    .name {
      font-size: 1.3em;
    }
  }

  .next {
    align-items: baseline;

    /* The height leaves room for descenders. */
    .name {
      margin-block: -0.1em;
      font-size: 1.7em;
      line-height: 1.45;
    }
  }

  .label {
    color: var(--ink-soft);
    font: 600 1em var(--serif);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
</style>
