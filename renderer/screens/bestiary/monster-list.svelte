<script lang="ts">
  import { untrack } from 'svelte';
  import { challenge } from '../../widgets/bestiary/describe';
  import type { LibraryMonster } from '../../widgets/bestiary/library.svelte';

  interface Props {
    id: string;
    monsters: readonly LibraryMonster[];
    /** The selected monster's place among them. */
    at: number;
    onselect: (id: string) => unknown;
  }

  let { id, monsters, at, onselect }: Props = $props();

  /** In pixels. Rows are all this high, so a key only rewrites the text of those in view. */
  const ROW = 32;

  let list: HTMLElement;
  let height = $state(0);
  let scrolled = $state(0);
  const fitting = $derived(Math.ceil(height / ROW) + 1);
  const first = $derived(Math.max(0, Math.min(Math.floor(scrolled / ROW), monsters.length - fitting)));

  // Reading `scrollTop` lays the page out there and then, which a search that stays at the top can do without.
  $effect(() => {
    if (monsters.length > 0 && height > 0 && (at > 0 || untrack(() => scrolled) > 0))
      scrolled = list.scrollTop = Math.min(at * ROW, Math.max(list.scrollTop, (at + 1) * ROW - height));
  });
</script>

<div
  {id}
  role="listbox"
  aria-label="Monsters"
  aria-activedescendant={at >= first && at < first + fitting ? `${id}-${at}` : undefined}
  tabindex="0"
  hidden={monsters.length === 0}
  bind:this={list}
  bind:clientHeight={height}
  onscroll={() => (scrolled = list.scrollTop)}
>
  <div class="rows" style:height="{monsters.length * ROW}px" style:padding-top="{first * ROW}px">
    {#each monsters.slice(first, first + fitting) as monster, index (index)}
      <button
        type="button"
        class="bare"
        role="option"
        id="{id}-{first + index}"
        tabindex="-1"
        aria-selected={first + index === at}
        aria-posinset={first + index + 1}
        aria-setsize={monsters.length}
        style:height="{ROW}px"
        onclick={() => onselect(monster.id)}
      >
        <span class="name grow truncate">{monster.name}</span>
        <small class="soft">{monster.own ? 'Yours · ' : ''}{challenge(monster.glance.cr ?? null)}</small>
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
</style>
