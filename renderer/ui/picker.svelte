<script lang="ts" generics="Item">
  import { untrack, type Snippet } from 'svelte';
  import type { EntryKind } from '#shared/model/entry';
  import { grouped } from '#shared/model/words';
  import { search } from './search';

  interface Props {
    label: string;
    placeholder?: string;
    items: readonly Item[];
    /** What a row shows and is found by. */
    text: (item: Item) => string;
    /** Shown at the row's end, such as a CR. */
    detail?: (item: Item) => string | undefined;
    /** The heading that it stands under. Items under one heading must be next to each other. */
    group?: (item: Item) => string;
    /** Whether it goes first among what matches. */
    favored?: (item: Item) => boolean | undefined;
    onpick: (item: Item) => unknown;
    query?: string;
    /** False when `items` already answers `query`, such as where "6 gob" carries a count. */
    filter?: boolean;
    empty?: string;
    /** Some of the items are still to come. Enter waits for them, or a quick typist would pick from half a list. */
    loading?: boolean;
    /** Takes a dialog's first focus. */
    first?: boolean;
    /** A right click on a row, or F1, opens the entry of its name. This settles which, where several have the name. */
    entryKind?: EntryKind;
    /** How many rows it shows. Each costs time at every key. */
    most?: number;
    row?: Snippet<[Item]>;
  }

  const PAGE = 8;

  let {
    label,
    placeholder = label,
    items,
    text,
    detail,
    group,
    favored,
    onpick,
    query = $bindable(''),
    filter = true,
    empty = 'Nothing by that name.',
    loading = false,
    first,
    entryKind,
    most = 60,
    row,
  }: Props = $props();

  const id = $props.id();
  const found = $derived(filter ? search(items, query, text, favored) : items);
  const shown = $derived(found.slice(0, most));
  let cursor = $state(0);
  const active = $derived(Math.min(cursor, shown.length - 1));

  let entered = $state(false);

  $effect(() => {
    if (entered && !loading) untrack(pick);
  });

  export function pick() {
    entered = loading;
    const item = shown[active];
    if (item !== undefined && !loading) onpick(item);
  }

  function oninput() {
    cursor = 0;
    entered = false;
  }

  function onkeydown(event: KeyboardEvent) {
    if ((shown.length === 0 && !loading) || event.isComposing) return;
    if (event.key === 'Enter') pick();
    else if (shown.length === 0) return;
    else if (event.key === 'ArrowDown') move(1);
    else if (event.key === 'ArrowUp') move(-1);
    else if (event.key === 'PageDown') move(Math.min(PAGE, shown.length - 1 - active));
    else if (event.key === 'PageUp') move(-Math.min(PAGE, active));
    else return;
    event.preventDefault();
  }

  function move(step: number) {
    cursor = (active + step + shown.length) % shown.length;
    document.getElementById(`${id}-${cursor}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="picker" data-entry-kind={entryKind}>
  <input
    role="combobox"
    aria-label={label}
    aria-controls={id}
    aria-expanded={shown.length > 0}
    aria-autocomplete="list"
    aria-activedescendant={shown.length ? `${id}-${active}` : undefined}
    autocomplete="off"
    spellcheck="false"
    data-autofocus={first || undefined}
    {placeholder}
    bind:value={query}
    {oninput}
    {onkeydown}
  />
  <div {id} role="listbox" aria-label="Matches" aria-busy={loading} tabindex="-1" hidden={!shown.length}>
    {#each shown as item, index (index)}
      {#if group?.(item) && (index === 0 || group(item) !== group(shown[index - 1] as Item))}
        <div class="caption" role="presentation">{group(item)}</div>
      {/if}
      <button
        type="button"
        role="option"
        data-entry={text(item)}
        id="{id}-{index}"
        tabindex="-1"
        aria-selected={index === active}
        onpointermove={() => (cursor = index)}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => onpick(item)}
      >
        {#if row}
          {@render row(item)}
        {:else}
          <span class="grow truncate">{text(item)}</span>
          <small class="soft">{detail?.(item)}</small>
        {/if}
      </button>
    {/each}
  </div>
  {#if !shown.length}
    <p class="faint">{loading ? 'Loading…' : empty}</p>
  {:else if found.length > shown.length}
    <small class="faint">{grouped(found.length - shown.length)} more: keep typing.</small>
  {/if}
</div>

<style>
  .picker {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 15rem;
    min-height: 0;
  }

  [role='listbox'] {
    max-height: var(--list-height, 18rem);
    overflow: auto;
  }

  .caption {
    padding: var(--space-2) var(--space-2) var(--space-1);
  }

  button {
    display: flex;
    justify-content: start;
    width: 100%;
    padding-inline: var(--space-2);
    border: 0;
    background: none;
    font-weight: 400;
    text-align: left;

    &[aria-selected='true'] {
      background: var(--selected);
      box-shadow: inset 2px 0 var(--ink);
    }
  }
</style>
