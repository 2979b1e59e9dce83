<script lang="ts">
  import type { CreatureView } from '#shared/views/creature-view';
  import { Asked } from '../../client/asked.svelte';
  import MemberRow from './member-row.svelte';

  interface Props {
    /** The player characters first. */
    members: CreatureView[];
    selected: string;
    onselect: (id: string) => void;
  }

  let { members, selected, onselect }: Props = $props();

  const wealth = new Asked('wealth', () => ({}));
  const firstFollower = $derived(members.find(({ role }) => role !== 'pc')?.id);

  /** The least width, in pixels, at which every figure has a column. */
  const ROOM_FOR_ALL = 770;
  let width = $state(ROOM_FOR_ALL);
  const narrow = $derived(width < ROOM_FOR_ALL);
</script>

<table aria-label="Roster" class={{ narrow }} bind:offsetWidth={width}>
  <thead>
    <tr>
      <th class="here" scope="col">Here</th>
      <th class="who" scope="col">Character</th>
      <th class="hp" scope="col">Hit points</th>
      <th class="first" scope="col">AC</th>
      <th scope="col">Touch</th>
      <th scope="col" aria-label="Flat-footed" title="Flat-footed">Flat</th>
      <th class="first" scope="col">Fort</th>
      <th scope="col">Ref</th>
      <th scope="col">Will</th>
      {#if !narrow}
        <th class="first" scope="col">Spot</th>
        <th class="wide" scope="col">Listen</th>
        <th class="wide" scope="col">Sense Motive</th>
        <th class="first" scope="col">Speed</th>
      {/if}
      <th class="xp" scope="col">{members[0]?.progress.unit} to go</th>
    </tr>
  </thead>
  {#each members as creature (creature.id)}
    {#if creature.id === firstFollower}
      <tbody><tr><td colspan={narrow ? 10 : 14} class="caption">Companions and named NPCs</td></tr></tbody>
    {/if}
    <MemberRow
      {creature}
      {narrow}
      wealth={wealth.value?.[creature.id]}
      selected={creature.id === selected}
      onselect={() => onselect(creature.id)}
    />
  {/each}
</table>

<style>
  table {
    table-layout: fixed;
  }

  thead {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--panel);
  }

  th {
    width: 4.3%;
    padding-inline: 0;
    font-family: var(--sans);
    line-height: 1.2;
    letter-spacing: 0;
    text-align: center;
    text-transform: none;
  }

  .first {
    width: 5.4%;
    padding-left: var(--space-2);
  }

  .wide {
    width: 5.2%;
  }

  .here {
    width: 2.5rem;
  }

  .who {
    width: auto;
    text-align: left;
  }

  .hp {
    width: 11.5%;
    padding-left: var(--space-2);
    text-align: left;
  }

  .xp {
    width: 8.5%;
  }

  .narrow {
    th:not(.here, .who, .hp, .xp) {
      width: 6.6%;
    }

    th.hp {
      width: 15%;
    }

    th.xp {
      width: 10%;
    }
  }

  .caption {
    padding: var(--space-4) var(--space-3) var(--space-1);
  }
</style>
