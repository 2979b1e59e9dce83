<script lang="ts">
  import { roveFocus } from './rove-focus';

  interface Props {
    label: string;
    entries: readonly { id: string; title: string; detail: string; mark?: string }[];
    selected: string | undefined;
    onselect: (id: string) => unknown;
  }

  const PAGE = 60;

  let { label, entries, selected, onselect }: Props = $props();

  let most = $state(PAGE);
  const shown = $derived(entries.filter(({ id }, index) => index < most || id === selected));
  /** The list is one stop for Tab, and the arrows move within it. */
  const stop = $derived((shown.find(({ id }) => id === selected) ?? shown[0])?.id);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const reached = roveFocus(event);
    if (selected !== undefined && reached?.matches('.entry')) reached.click();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons) -->
<ul class="plain-list" aria-label={label} {onkeydown}>
  {#each shown as { id, title, detail, mark } (id)}
    <li>
      <button
        type="button"
        class="bare entry"
        aria-current={id === selected}
        tabindex={id === stop ? 0 : -1}
        onclick={() => onselect(id)}
        {@attach (entry) => void (id === selected && entry.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="row"><span class="name grow truncate">{title}</span><small class="soft">{mark}</small></span>
        <small class="soft truncate">{detail}</small>
      </button>
    </li>
  {/each}
  {#if entries.length > shown.length}
    <li>
      <button type="button" class="quiet small" onclick={() => (most += PAGE * 4)}>
        Show more of the other {(entries.length - shown.length).toLocaleString('en')}
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    height: auto;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    text-align: left;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }

    &[aria-current='true'] {
      background: var(--selected);
      box-shadow: inset 2px 0 var(--ink);
    }
  }
</style>
