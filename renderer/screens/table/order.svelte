<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { CampaignView, FightView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { inPlay } from './in-play';
  import InitiativeField from './initiative-field.svelte';
  import OrderRow from './order-row.svelte';
  import type { Selection } from './selection.svelte';

  let { campaign, fight, selection }: { campaign: CampaignView; fight: FightView; selection: Selection } = $props();

  const creatures = $derived(campaign.creatures);
  const combatants = $derived(fight.combatants);
  const order = $derived(fight.order);
  const now = $derived(campaign.now);
  const active = $derived(fight.active);
  const next = $derived(fight.next);

  let grid: HTMLElement;
  let list: VirtualizerHandle | undefined;
  /** While initiatives are typed, the rows keep the order that they had, so that none jumps from under the cursor. */
  let typing = $state.raw<{ id: string; order: string[] } | null>(null);
  const rows = $derived(typing?.order ?? order);
  /** A longer order draws only the rows in view, and those that a key can reach. */
  const DRAWN_WHOLE = 40;
  const whole = $derived(rows.length <= DRAWN_WHOLE ? [...rows.keys()] : null);
  const keepMounted = $derived(
    whole ??
      [rows[0], active, selection.cursor, typing?.id].map((id) => rows.indexOf(id ?? '')).filter((at) => at >= 0),
  );
  /** Pixels that the heading may take. */
  const SPARE = 40;
  let dragged: string | null = null;
  let drop = $state.raw<{ id: string; side: 'before' | 'after' } | null>(null);

  const rowOf = ({ target }: Event) => (target instanceof Element ? target.closest<HTMLElement>('[data-id]') : null);

  /** Only an order too long for the grid scrolls, and in the frame that needs the layout anyway. */
  function reveal(id: string | null) {
    if (list && list.getItemOffset(rows.length) + SPARE < list.getViewportSize()) return;
    requestAnimationFrame(() => document.getElementById(`row-${id}`)?.scrollIntoView({ block: 'nearest' }));
  }

  $effect(() => untrack(reveal.bind(null, active)));
  $effect(() => untrack(reveal.bind(null, selection.cursor)));

  function typeInitiative(id: string | undefined) {
    flushSync(() => (typing = id === undefined ? null : { id, order: rows }));
    if (id === undefined) grid.focus();
  }

  function onclick(event: MouseEvent) {
    const id = rowOf(event)?.dataset.id;
    const target = event.target as Element;
    if (!id || target.closest('button, input, [popover]')) return;
    if (event.shiftKey) selection.extendTo(id);
    else if (event.ctrlKey || event.metaKey) selection.toggle(id);
    else if (target.closest('[data-initiative]')) typeInitiative(id);
    else selection.set([id]);
  }

  /** `index` is the row that it will stand before. */
  function move(creature: string, index: number) {
    if (index < 0 || index > order.length || order[index] === creature || order[index - 1] === creature) return;
    client.run({ type: 'fight.move', creature, before: order[index] ?? null });
  }

  function ondragstart(event: DragEvent) {
    dragged = rowOf(event)?.dataset.id ?? null;
    if (event.dataTransfer) event.dataTransfer.effectAllowed = 'move';
  }

  function ondragover(event: DragEvent) {
    const row = rowOf(event);
    if (!dragged || !row?.dataset.id) return;
    event.preventDefault();
    const { top, height } = row.getBoundingClientRect();
    drop = { id: row.dataset.id, side: event.clientY < top + height / 2 ? 'before' : 'after' };
  }

  function ondrop(event: DragEvent) {
    event.preventDefault();
    if (dragged && drop) move(dragged, order.indexOf(drop.id) + (drop.side === 'after' ? 1 : 0));
  }

  function step(by: 1 | -1, how: Parameters<Selection['step']>[1]) {
    selection.step(by, how, active);
    grid.focus({ preventScroll: true });
  }

  const atCursor = (run: (id: string) => unknown) => ({
    when: () => selection.cursor !== null,
    run: () => selection.cursor !== null && run(selection.cursor),
  });
  const selectSide = (side: 'party' | 'foe') => () => selection.set(inPlay(campaign, side));

  useKeys('The order', [
    { keys: 'ArrowDown', label: 'Select the row below', run: () => step(1, 'select') },
    { keys: 'ArrowUp', label: 'Select the row above', run: () => step(-1, 'select') },
    { keys: 'Shift+ArrowDown', label: 'Select the row below as well', run: () => step(1, 'extend') },
    { keys: 'Shift+ArrowUp', label: 'Select the row above as well', run: () => step(-1, 'extend') },
    { keys: '$mod+ArrowDown', label: 'Go down without selecting', run: () => step(1, 'pass') },
    { keys: '$mod+ArrowUp', label: 'Go up without selecting', run: () => step(-1, 'pass') },
    { keys: 'Space', label: 'Add or drop this row', ...atCursor((id) => selection.toggle(id)) },
    { keys: '.', label: 'Select whoever is up', when: () => active !== null, run: () => selection.set([active ?? '']) },
    { keys: '$mod+a', label: 'Select every foe', run: selectSide('foe') },
    { keys: '$mod+Shift+a', label: 'Select every ally', run: selectSide('party') },
    {
      keys: 'Escape',
      label: 'Select nobody',
      when: () => selection.ids.length > 0 && !campaign.waiting,
      run: () => selection.set([]),
    },
    { keys: 'Alt+ArrowUp', label: 'Move up the order', ...atCursor((id) => move(id, order.indexOf(id) - 1)) },
    { keys: 'Alt+ArrowDown', label: 'Move down the order', ...atCursor((id) => move(id, order.indexOf(id) + 2)) },
    {
      keys: 'i',
      label: 'Type initiatives',
      run: () => typeInitiative(selection.ids.length === 1 ? selection.ids[0] : order[0]),
    },
  ]);
</script>

{#snippet field()}
  {const id = $derived(typing?.id ?? '')}
  <InitiativeField
    name={creatures[id]?.name ?? ''}
    initiative={combatants[id]?.initiative ?? null}
    creature={id}
    onstep={(by) => typeInitiative(by === 0 ? undefined : rows[rows.indexOf(id) + by])}
    onleave={(left) => typing?.id === left && (typing = null)}
  />
{/snippet}

<!-- svelte-ignore a11y_click_events_have_key_events -->
<div
  bind:this={grid}
  role="grid"
  aria-label="Order"
  aria-multiselectable="true"
  aria-rowcount={rows.length + 1}
  aria-activedescendant={selection.cursor === null ? undefined : `row-${selection.cursor}`}
  tabindex="0"
  {onclick}
  {ondragstart}
  {ondragover}
  {ondrop}
  ondragend={() => (dragged = drop = null)}
>
  <div role="row" class="caption" aria-rowindex={1}>
    <span role="columnheader" title="Initiative">Init</span>
    <span role="columnheader" class="start">Name</span>
    <span role="columnheader" class="number">Hit points</span>
    <span role="columnheader" title="Armor Class">AC</span>
    <span role="columnheader" title="Touch AC">Tch</span>
    <span role="columnheader" title="Flat-footed AC">FF</span>
  </div>
  <Virtualizer bind:this={list} data={rows} getKey={(id) => id} {keepMounted}>
    {#snippet children(id, index)}
      {const creature = $derived(creatures[id])}
      {const combatant = $derived(combatants[id])}
      {const isActive = $derived(id === active)}
      {const isNext = $derived(id === next)}
      {const selected = $derived(selection.has(id))}
      {const cursor = $derived(id === selection.cursor)}
      {#if creature && combatant}
        <OrderRow
          {creature}
          {combatant}
          {now}
          position={index + 2}
          active={isActive}
          next={isNext}
          {selected}
          {cursor}
          drop={drop?.id === id ? drop.side : undefined}
          field={typing?.id === id ? field : undefined}
        />
      {/if}
    {/snippet}
  </Virtualizer>
</div>

<style>
  [role='grid'] {
    --columns: 1.875rem minmax(0, 1fr) clamp(5.5rem, 20%, 10rem) repeat(3, 1.625rem);
    flex: 1;
    overflow: hidden auto;
    outline-offset: -2px;
    contain: strict;

    &[aria-activedescendant] {
      outline: 0;
    }
  }

  .caption {
    position: sticky;
    z-index: 1;
    top: 0;
    display: grid;
    grid-template-columns: var(--columns);
    column-gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line-strong);
    background: var(--page);
    letter-spacing: 0.04em;
    text-align: center;
    white-space: nowrap;
  }

  /* The list turns clicks off while it scrolls, which it does by itself as turns pass. */
  [role='grid'] :global([data-id]) {
    pointer-events: auto;
  }

  .start {
    text-align: left;
  }
</style>
