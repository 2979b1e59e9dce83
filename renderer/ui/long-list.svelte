<script lang="ts" generics="Item">
  import { untrack } from 'svelte';

  interface Props {
    id: string;
    label: string;
    items: readonly Item[];
    /** The selected item's place among them. */
    at: number;
    text: (item: Item) => string;
    /** Shown at the row's end. */
    detail: (item: Item) => string;
    onselect: (item: Item) => unknown;
  }

  let { id, label, items, at, text, detail, onselect }: Props = $props();

  /** In pixels. Rows are all this high, so a key only rewrites the text of those in view. */
  const ROW = 32;

  let list: HTMLElement;
  let height = $state(0);
  let scrolled = $state(0);
  const fitting = $derived(Math.ceil(height / ROW) + 1);
  const first = $derived(Math.max(0, Math.min(Math.floor(scrolled / ROW), items.length - fitting)));

  // Reading `scrollTop` lays the page out there and then, which a search that stays at the top can do without.
  $effect(() => {
    if (items.length > 0 && height > 0 && (at > 0 || untrack(() => scrolled) > 0))
      scrolled = list.scrollTop = Math.min(at * ROW, Math.max(list.scrollTop, (at + 1) * ROW - height));
  });
</script>

<div
  {id}
  role="listbox"
  aria-label={label}
  aria-activedescendant={at >= first && at < first + fitting ? `${id}-${at}` : undefined}
  tabindex="0"
  hidden={items.length === 0}
  bind:this={list}
  bind:clientHeight={height}
  onscroll={() => (scrolled = list.scrollTop)}
>
  <div class="rows" style:height="{items.length * ROW}px" style:padding-top="{first * ROW}px">
    {#each items.slice(first, first + fitting) as item, index (index)}
      <button
        type="button"
        class="bare"
        role="option"
        id="{id}-{first + index}"
        tabindex="-1"
        aria-selected={first + index === at}
        aria-posinset={first + index + 1}
        aria-setsize={items.length}
        style:height="{ROW}px"
        onclick={() => onselect(item)}
      >
        <span class="name grow truncate">{text(item)}</span>
        <small class="soft truncate">{detail(item)}</small>
      </button>
    {/each}
  </div>
</div>

<style>
  [role='listbox'] {
    flex: 1;
    overflow: hidden auto;
    outline-offset: -2px;
    contain: strict;
    overflow-anchor: none;
  }

  button {
    display: flex;
    width: 100%;
    padding-inline: var(--space-2);
    line-height: 1.5;
    text-align: left;

    &:hover {
      background: var(--hover);
    }

    &[aria-selected='true'] {
      background: var(--selected);
      box-shadow: inset 2px 0 var(--ink);
    }
  }

  small {
    max-width: 48%;
  }
</style>
