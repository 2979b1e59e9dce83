<script lang="ts">
  import { groupBy } from 'es-toolkit';
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import { useKeys } from '../app/keys.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { search } from '../ui/search';
  import Segmented from '../ui/segmented.svelte';
  import Switch from '../ui/switch.svelte';
  import { draft } from './draft.svelte';

  let { rules, selected }: { rules: CatalogueEntry[]; selected?: string } = $props();

  let query = $state('');
  let onlyOn = $state(false);
  let field: HTMLInputElement;

  const found = $derived(
    search(
      rules.filter(({ id }) => !onlyOn || draft.choice(id).on || id in draft.changes),
      query,
      ({ id, title, says, book }) => `${title} ${id} ${says} ${book}`,
    ),
  );
  const groups = $derived(Object.entries(groupBy(found, ({ group }) => group)));

  const open = (id: string) => (navigation.subject = id);

  function step(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const shown = groups.flatMap(([, members]) => members);
    const next = by ? shown[shown.findIndex(({ id }) => id === selected) + by] : event.key === 'Enter' && found[0];
    if (!next) return;
    event.preventDefault();
    open(next.id);
  }

  useKeys('House rules', [{ keys: '/', label: 'Search the rules', run: () => field.select() }]);
</script>

<section class="stack" aria-label="Catalogue">
  <div class="row">
    <input
      class="grow"
      type="search"
      aria-label="Search the rules"
      placeholder="Search the rules"
      bind:this={field}
      bind:value={query}
      onkeydown={step}
    />
    <Segmented
      label="Show"
      hideLabel
      options={[
        { value: false, label: 'All' },
        { value: true, label: 'On' },
      ]}
      bind:value={onlyOn}
    />
  </div>
  <div class="groups">
    {#each groups as [group, members] (group)}
      <h2 class="caption">{group}</h2>
      <ul class="plain-list">
        {#each members as { id, title } (id)}
          {const { on } = $derived(draft.choice(id))}
          <li
            class={['row', { on, selected: id === selected }]}
            {@attach (row) => void (id === selected && row.scrollIntoView({ block: 'nearest' }))}
          >
            <button type="button" class="bare grow" aria-current={id === selected} onclick={() => open(id)}>
              <span class="truncate">{title}</span>
            </button>
            {#if id in draft.changes}<small class="house">not applied</small>{/if}
            <Switch
              label={title}
              hideLabel
              checked={on}
              onchange={(on) => {
                draft.change(id, { on });
                open(id);
              }}
            />
          </li>
        {/each}
      </ul>
    {:else}
      {#if rules.length > 0}
        <p class="faint">
          {query ? 'No rule has those words. You can write your own with “New rule”.' : 'No house rule is on.'}
        </p>
      {/if}
    {/each}
  </div>
</section>

<style>
  section {
    min-height: 0;
  }

  .groups {
    position: relative;
    flex: 1;
    overflow: auto;
    scroll-padding-top: 2rem;
  }

  h2 {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--page);
  }

  ul {
    margin-block: var(--space-1) var(--space-3);
  }

  li {
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    color: var(--ink-soft);

    &:hover {
      background: var(--hover);
    }

    &.selected {
      background: var(--selected);
    }

    &.on {
      color: var(--ink);
      font-weight: 600;
    }
  }

  button {
    justify-content: start;
    min-height: var(--control);
    font-family: var(--serif);

    &:enabled:hover {
      background: none;
    }
  }

  small {
    font-weight: 400;
    white-space: nowrap;
  }
</style>
