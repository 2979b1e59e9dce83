<script lang="ts">
  import type { PlayersView } from '#shared/views/players-view';
  import { isNumbered } from '../widgets/creature/numbered';
  import Conditions from './conditions.svelte';
  import Face from './face.svelte';
  import Health from './health.svelte';
  import { orderWindow } from './order-window';

  let { view, turn }: { view: PlayersView; turn: NonNullable<PlayersView['turn']> } = $props();

  const ROWS = 8;
  const active = $derived(view.creatures.find(({ id }) => id === turn.active));
  const next = $derived(view.creatures.find(({ id }) => id === turn.next));
  /** Where not everyone fits, fallen foes give up their rows. */
  const listed = $derived(
    view.creatures.length <= ROWS
      ? view.creatures
      : view.creatures.filter((each) => !each.down || each.side !== 'foe' || each === active || each === next),
  );
  const followed = $derived(listed.findIndex(({ id }) => id === (turn.active ?? turn.next)));
  const shown = $derived(orderWindow(listed, followed, ROWS));
  const rest = $derived(listed.length - shown.length);
</script>

<div class="board">
  <div class="turns">
    <section class="now" aria-label="Now">
      {#if active}
        <Face creature={active} {view} --size="8.5em" />
        <h2 class={{ long: active.name.length > 24 }}>{active.name}</h2>
        <Health creature={active} />
        <Conditions creature={active} now={view.now} most={6} />
      {/if}
    </section>
    {#if next}
      <section class="next" aria-label="Next">
        <span class="label">Next</span>
        <span class={['name truncate', { numbered: isNumbered(next.name) }]}>{next.name}</span>
      </section>
    {/if}
  </div>
  <div class="order">
    <ol class="plain-list" aria-label="Order">
      {#each shown as creature, index (creature.id)}
        <li
          class={{ down: creature.down, next: creature === next, top: index > 0 && creature === listed[0] }}
          aria-current={creature === active}
        >
          <Face {creature} {view} --size="2.6em" />
          <div class="grow">
            <div class={['name truncate', { numbered: isNumbered(creature.name) }]}>{creature.name}</div>
            <Conditions {creature} now={view.now} most={2} />
          </div>
          <Health {creature} />
        </li>
      {/each}
    </ol>
    {#if rest > 0}<p>and {rest} more</p>{/if}
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 1.5em;
  }

  .turns {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .now {
    --wrap: wrap;
    --align: center;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 0.5em;
    overflow: hidden;
    text-align: center;
  }

  h2 {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    color: var(--turn);
    font-size: 2.8em;
    padding-bottom: 0.1em;
    line-height: 1.2;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;

    &.long {
      font-size: 1.7em;
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
  }

  section.next {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.7em;
    padding-top: 0.7em;
    border-top: 0.07em solid var(--line-strong);

    .name {
      font-size: 1.7em;
    }
  }

  /* Leaves room for descenders, which a name that is cut short would otherwise lose. */
  .name {
    margin-block: -0.1em;
    line-height: 1.45;
  }

  .label {
    color: var(--ink-soft);
    font: 600 1em var(--serif);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  .order {
    display: flex;
    flex-direction: column;
    justify-content: center;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.7em;
    height: 3.3em;
    padding: 0 0.7em 0 0.5em;
    border-left: 0.25em solid transparent;

    + li {
      box-shadow: 0 -1px var(--line);
    }

    &.top {
      box-shadow: 0 -0.1em var(--line-strong);
    }

    &.next {
      border-left-color: var(--ink-soft);
      background: var(--hover);
    }

    &[aria-current='true'] {
      border-left-color: var(--turn);
      background: var(--turn-wash);
      color: var(--turn);
    }

    .name {
      font-size: 1.45em;
    }
  }

  .down {
    color: var(--ink-faint);

    .name {
      font-style: italic;
      font-weight: 400;
    }
  }

  p {
    color: var(--ink-soft);
    font: italic 1em / 1.4 var(--serif);
    text-align: center;
  }
</style>
