<script lang="ts">
  import type { PublicCreature } from '#shared/views/players-view';
  import { spanLeft } from '../widgets/creature/time-left';

  let { creature, now, most }: { creature: PublicCreature; now: number; most: number } = $props();

  /** What ends soonest matters most. */
  const effects = $derived(creature.effects.toSorted((one, other) => (one.ends ?? now + 1) - (other.ends ?? now + 1)));
  /** The count of the rest needs a place too. */
  const shown = $derived(effects.length > most ? Math.max(1, most - 1) : most);
</script>

{#if effects.length > 0}
  <p>
    {#each effects.slice(0, shown) as { name, ends }, index (index)}
      <span class="truncate"><b>{name}</b> {ends === null ? '' : spanLeft(ends, now)}</span>
    {/each}
    {#if effects.length > shown}<span class="more">+{effects.length - shown} more</span>{/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: var(--wrap, nowrap);
    justify-content: var(--align, start);
    gap: 0.1em 0.9em;
    max-width: 100%;
    color: var(--ink-soft);
  }

  .more {
    flex: none;
  }

  b {
    color: var(--ink);
    font-weight: 550;
  }
</style>
