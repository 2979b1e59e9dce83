<script lang="ts">
  import type { PlayersView } from '#shared/views/players-view';
  import Conditions from './conditions.svelte';
  import Face from './face.svelte';
  import Health from './health.svelte';

  let { view }: { view: PlayersView } = $props();

  const MOST = 18;
  const members = $derived(view.creatures.slice(0, MOST));
  const rows = $derived(members.length > 10 ? 3 : members.length > 5 ? 2 : 1);
  const longestWord = $derived(
    Math.max(1, ...members.flatMap(({ name }) => name.split(/[\s-]/)).map(({ length }) => length)),
  );
</script>

<ul
  class="plain-list"
  aria-label="Party"
  style:--columns={Math.ceil(members.length / rows)}
  style:--rows={rows}
  style:--letters={longestWord}
>
  {#each members as creature (creature.id)}
    <li class={{ spaced: rows === 2 }}>
      <Face {creature} {view} --size="{(view.loot.length > 0 ? [6, 2.4, 1.5] : [8, 4, 2.4])[rows - 1]}em" />
      <h2 class={{ truncate: rows > 2 }}>{creature.name}</h2>
      <Health {creature} />
      <div>
        {#if creature.award}<b class="heal">{creature.award}</b>{/if}
        <Conditions {creature} now={view.now} most={[6, 2, 1][rows - 1] ?? 1} />
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    --wrap: wrap;
    --align: center;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 14em));
    place-content: safe center;
    gap: 0.35em 1em;
  }

  /* Names and bars line up across the row, however the names wrap. */
  li {
    display: grid;
    grid-row: span 4;
    grid-template: subgrid / minmax(0, 1fr);
    place-items: start center;
    text-align: center;
  }

  /* Conditions belong to the name above them, not to the face below. */
  .spaced {
    padding-block: 0.3em;
  }

  div {
    max-width: 100%;
  }

  h2 {
    align-self: center;
    max-width: 100%;
    /* Small enough for the longest word to fit its column. */
    font-size: clamp(1em, min(14em, 57em / var(--columns) - 1em) / (0.65 * var(--letters)), 2em - 0.3em * var(--rows));
    line-height: 1.35;
    overflow-wrap: anywhere;

    /* A longer name would push the last row off the screen. */
    &:not(.truncate) {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: calc(4 - var(--rows));
      line-clamp: calc(4 - var(--rows));
    }
  }
</style>
