<script lang="ts">
  import { groupBy } from 'es-toolkit';
  import { figuresText } from '#shared/model/power-extent';
  import { slotsLeft, slotsOf } from '#shared/rules/resolution/powers/resources';
  import type { CreatureView } from '#shared/views/creature-view';
  import { afterPaint } from '../../client/after-paint.svelte';
  import { client } from '../../client/client.svelte';
  import GearButton from '../gear/gear-button.svelte';
  import Button from '../../ui/button.svelte';
  import CastingSwitches from './casting-switches.svelte';
  import type { Offer } from '#shared/views/power-offers';
  import { casting, ownPowers } from './casting.svelte';
  import { mayHavePowers } from './repertoire';
  import PowersButton from './powers-button.svelte';
  import SpellsButton from './spells-button.svelte';
  import { readable } from '../reference/readable';

  interface Props {
    creature: CreatureView;
    targets: string[];
    /** False where the screen has its own buttons for the spells and the gear. */
    editable?: boolean;
  }

  let { creature, targets, editable = true }: Props = $props();

  // The last ones stay on the buttons while new ones are worked out.
  let latest = $state.raw<{ id: string; offers: Offer[] } | null>(null);
  const own = $derived(latest?.id === creature.id && mayHavePowers(creature) ? latest.offers : []);
  const groups = $derived(Object.entries(groupBy(own, ({ group }) => group)));
  const slots = $derived(
    creature.sheet.spellcasting.map((each, index) => {
      const left = slotsLeft(creature)[index] ?? [];
      const levels = slotsOf(each).flatMap((count, level) => (count > 0 ? { level, count, left: left[level] } : []));
      return { className: each.className, levels };
    }),
  );

  const { psionics } = $derived(creature);
  const gainFocus = () =>
    client.run({ type: 'creature.act', creature: creature.id, action: 'gain-focus', targets: [] });

  /** Only a power that is recharging shows the time. */
  const now = $derived(creature.timers.length > 0 && client.campaign?.now);

  $effect(() => {
    void [now, casting.kept];
    if (!mayHavePowers(creature)) return;
    const { id } = creature;
    return afterPaint(async () => {
      const offers = await ownPowers(id);
      if (offers && id === creature.id) latest = { id, offers };
    });
  });
</script>

<div class="powers" role="group" aria-label="Spells and powers">
  {#if creature.sheet.spellcasting.length + creature.sheet.spellLike.length > 0 || psionics?.manifesters.length}
    <CastingSwitches caster={creature.id} />
  {/if}
  {#if psionics}
    <p class="row wrap">
      <small><span class="soft">Power points</span> <b>{psionics.points}</b>/{psionics.reserve}</small>
      {#if psionics.focused}<small class="soft">· focused</small>
      {:else if psionics.points > 0}
        <Button small variant="quiet" onclick={gainFocus}>Gain focus</Button>
      {/if}
    </p>
  {/if}
  {#each groups as [group, entries], position (position)}
    <h3 class="caption">{group}</h3>
    <div class="row wrap">
      {#each entries as entry, index (index)}
        {const { dc, casterLevel } = $derived(entry)}
        <Button
          small
          variant={entry.spent ? 'quiet' : 'plain'}
          title={[figuresText(entry.power, casterLevel, dc), entry.power.summary, 'Right-click or F1 to read it.']
            .filter(Boolean)
            .join('\n')}
          {...readable(entry.power.name, entry.terms ? 'powers' : entry.innate ? 'abilities' : 'spells', creature.id)}
          onclick={() => casting.advance({ caster: creature.id, targets, entry })}
        >
          <span class={['truncate', { spent: entry.spent }]}>{entry.power.name}</span>
          {#if dc}<small class="number">DC {dc}</small>{/if}
          <small class="soft">{entry.left}</small>
        </Button>
      {/each}
    </div>
  {/each}
  {#each slots as { className, levels }, index (index)}
    {#if levels.length > 0}
      <h3 class="caption">{className} slots left</h3>
      <p class="row wrap slots">
        {#each levels as { level, count, left } (level)}
          <small><span class="soft">Level {level}</span> <b>{left}</b>/{count}</small>
        {/each}
      </p>
    {/if}
  {/each}
  <div class="row wrap upkeep">
    {#if editable}
      <SpellsButton {creature} variant="quiet">Edit spells…</SpellsButton>
      <PowersButton {creature} variant="quiet" />
      <GearButton {creature} />
    {/if}
    {#if creature.spent ?? creature.gear?.some(({ spent }) => spent)}
      <Button small variant="quiet" onclick={() => client.run({ type: 'power.refill', creature: creature.id })}>
        Refill all
      </Button>
    {/if}
  </div>
</div>

<style>
  .powers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);

    .row {
      gap: var(--space-1);
    }

    h3:not(:first-child) {
      margin-top: var(--space-1);
    }

    .upkeep {
      margin-left: calc(-1px - var(--space-2));
    }

    .slots {
      column-gap: var(--space-3);
    }

    :global(button) {
      max-width: 100%;
    }
  }

  small {
    font-weight: 400;
    white-space: nowrap;
  }

  .spent {
    text-decoration: line-through;
  }
</style>
