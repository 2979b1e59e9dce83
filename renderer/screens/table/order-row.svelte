<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Combatant } from '#shared/model/state';
  import { figure } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import Figure from '../../widgets/creature/figure.svelte';
  import HpBar from '../../widgets/creature/hp-bar.svelte';
  import { isNumbered } from '../../widgets/creature/numbered';
  import { shortTimeLeft } from '../../widgets/creature/time-left';
  import { marksOf } from './marks';

  interface Props {
    creature: CreatureView;
    combatant: Combatant;
    now: number;
    /** Its place among the grid's rows, from 1. */
    position: number;
    active: boolean;
    next: boolean;
    selected: boolean;
    cursor: boolean;
    /** Where a dragged row would land. */
    drop?: 'before' | 'after';
    /** Stands in for the initiative count while it is being typed. */
    field?: Snippet;
  }

  let { creature, combatant, now, position, active, next, selected, cursor, drop, field }: Props = $props();

  const MOST_EFFECTS = 7;
  const armorClasses = ['ac', 'touch', 'flatFooted'] as const;
  /** A fallen foe takes one line, whatever is still on it. */
  const out = $derived(creature.life === 'out' || (creature.life === 'dead' && creature.side === 'foe'));
  const numbered = $derived(isNumbered(creature.name));
  const marks = $derived(marksOf(creature, combatant));
  // Everyone is flat-footed as a fight opens, so that is said beside the name and does not cost each row a line.
  const effects = $derived(creature.effects.filter(({ name, ends }) => ends !== null || name !== 'Flat-footed'));
  const flatFooted = $derived(effects.length < creature.effects.length);
  const shown = $derived(effects.length > MOST_EFFECTS + 1 ? effects.slice(0, MOST_EFFECTS) : effects);
  const aside = $derived(
    out ? creature.life : [flatFooted ? 'flat-footed' : [], combatant.group ? 'group' : []].flat().join(' · '),
  );
</script>

<div
  role="row"
  id="row-{creature.id}"
  data-id={creature.id}
  data-side={creature.side}
  data-life={creature.life}
  data-drop={drop}
  aria-rowindex={position}
  aria-selected={selected}
  aria-current={active || undefined}
  draggable={combatant.place !== null && !field}
  class={{ cursor }}
>
  <div role="gridcell" class="count" data-initiative title={creature.side === 'party' ? 'Ally' : 'Foe'}>
    {#if field}{@render field()}{:else}{combatant.initiative === null ? '·' : figure(combatant.initiative)}{/if}
  </div>
  <div role="rowheader">
    <div class="who">
      <span
        class={['name truncate', { unseen: combatant.hidden, numbered }]}
        title={creature.name}
        data-entry={creature.role === 'pc' ? undefined : creature.name}
      >
        {creature.name}
      </span>
      {#if next && !active}<span class="next">Next</span>{/if}
      {#if aside}<small class="aside faint" data-entry={aside}>{aside}</small>{/if}
    </div>
  </div>
  <div role="gridcell" class="hp">
    <div>
      <b>{figure(creature.hp)}</b>{creature.temporaryHp > 0 ? ` +${creature.temporaryHp}` : ''} / {creature.figures
        .maxHp}
    </div>
    <HpBar {creature} />
  </div>
  {#each armorClasses as key (key)}
    <div role="gridcell" class="armor {key}">
      {#if cursor}<Figure {creature} figure={key} />{:else}{creature.figures[key]}{/if}
    </div>
  {/each}
  {#if !out && marks.length + shown.length > 0}
    <div role="gridcell" class="effects">
      {#each marks as { text, tone }, index (index)}<span class={tone} data-entry={text}>{text}</span>{/each}
      {#each shown as effect (effect.id)}<span
          data-entry={effect.name}
          data-left={shortTimeLeft(effect, now) || undefined}
        >
          {effect.name}
        </span>{/each}
      {#if shown.length < effects.length}<span>+{effects.length - shown.length} more</span>{/if}
    </div>
  {/if}
</div>

<style>
  [role='row'] {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    column-gap: var(--space-2);
    min-height: 2.5rem;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
    cursor: default;
    user-select: none;
    scroll-margin-block: 2rem 5rem;

    &:hover {
      background-color: var(--hover);
    }

    &[aria-selected='true'] {
      background-color: var(--selected);
      --ink-faint: var(--ink-soft);
      outline: 1px solid var(--line-strong);
      outline-offset: -1px;
    }

    &[aria-current] {
      background-color: var(--turn-wash);
      box-shadow: inset 6px 0 var(--turn);
    }

    &[data-drop='before'] {
      box-shadow: inset 0 3px var(--ink);
    }

    &[data-drop='after'] {
      box-shadow: inset 0 -3px var(--ink);
    }
  }

  :global([role='grid']:focus-visible) .cursor {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }

  /* Allies are round and foes square, so that they differ by more than colour. */
  .count {
    display: grid;
    place-items: center;
    width: 1.875rem;
    height: 1.875rem;
    border: 1px solid var(--line-strong);
    border-radius: 2px;
    font-weight: 600;
    cursor: text;
  }

  [data-side='party'] .count {
    border-color: var(--ally);
    border-radius: 50%;
    background: var(--ally-wash);
    color: var(--ally);
  }

  [role='row'][aria-current] .count {
    border-color: var(--turn);
    background: var(--turn);
    color: var(--on-turn);
  }

  .who {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 1.5rem;
    contain: size layout;
  }

  .name {
    font-size: 1rem;
    line-height: 1.4;
  }

  [aria-current] .name {
    color: var(--turn);
  }

  /* Where it does not fit whole, it wraps out of sight. */
  .aside {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    height: 1lh;
    overflow: hidden;
    font-size: var(--text-xs);
    white-space: nowrap;

    &::before {
      content: '';
      height: 1lh;
    }
  }

  .unseen {
    padding-right: 2px;
    font-style: italic;
    font-weight: 400;
  }

  :is([data-life='dead'], [data-life='out']) {
    color: var(--ink-faint);

    .hp b {
      color: inherit;
      font-weight: 400;
    }

    .name {
      font-weight: 400;
      text-decoration: line-through;
    }
  }

  .next {
    padding: 0 0.4em;
    border: 1px solid var(--turn);
    border-radius: 3px;
    color: var(--turn);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .hp {
    color: var(--ink-faint);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;

    /* A wound then lays out this line alone. */
    div {
      height: 1.25rem;
      contain: size layout;
    }

    b {
      color: var(--ink);
      font-size: var(--text-md);
    }
  }

  .armor {
    color: var(--ink-faint);
    font-variant-numeric: tabular-nums;
    text-align: center;

    > :global(button) {
      min-width: 24px;
      min-height: 24px;
    }
  }

  .ac {
    color: inherit;
    font-weight: 600;
  }

  .effects {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2 / -1;
    gap: 3px var(--space-1);
    padding-block: var(--space-1) 2px;
    color: var(--ink-soft);
    font-size: var(--text-xs);

    span {
      padding: 0 0.45em;
      border: 1px solid color-mix(in srgb, currentColor 24%, transparent);
      border-radius: 3px;
    }

    [data-left]::after {
      content: ' ' attr(data-left);
      color: var(--ink);
      font-weight: 600;
    }

    .harm {
      background: var(--harm-wash);
      font-weight: 600;
    }

    .faint {
      border-style: dashed;
    }
  }
</style>
