<script lang="ts">
  import { groupBy } from 'es-toolkit';
  import { tick } from 'svelte';
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import { useKeys } from '../../client/keys.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import { idBeside, verticalStep } from '../../ui/rove-focus';
  import SearchField from '../../ui/search-field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import Switch from '../../ui/switch.svelte';
  import { draft } from './draft.svelte';
  import { searchRules } from './rule-search';

  let { rules, selected }: { rules: CatalogueEntry[]; selected?: string } = $props();

  let query = $state('');
  let stepped = false;
  let onlyOn = $state(false);
  let field: SearchField;
  let list: HTMLElement;

  const found = $derived(
    searchRules(
      rules.filter(({ id }) => !onlyOn || draft.choice(id).on || id in draft.changes),
      query,
    ),
  );
  const groups = $derived(Object.entries(groupBy(found, ({ group }) => group)));

  const open = (id: string) => (navigation.subject = id);

  const shown = $derived(groups.flatMap(([, members]) => members));
  /** The list is one rule long for Tab, and the arrows move within it. */
  const stop = $derived(idBeside(shown, selected, 0));

  const step = (by: number) => (navigation.subject = idBeside(shown, selected, by) ?? navigation.subject);

  async function focusSwitch() {
    await tick();
    list.querySelector<HTMLElement>('.selected [role=switch]')?.focus();
  }

  function openFirst() {
    if (found[0] && !stepped) open(found[0].id);
    void focusSwitch();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!verticalStep(event)) return;
    event.preventDefault();
    step(verticalStep(event));
    void focusSwitch();
  }

  useKeys('House rules', [{ keys: '/', label: 'Search the rules', run: () => field.select() }]);
</script>

<section class="stack" aria-label="Catalogue">
  <div class="finder">
    <SearchField
      label="Search the rules"
      bind:this={field}
      bind:value={query}
      oninput={() => (stepped = false)}
      onstep={(by) => ((stepped = true), step(by))}
      onenter={openFirst}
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
  <div class="groups" role="presentation" bind:this={list} {onkeydown}>
    {#each groups as [group, members] (group)}
      <h2 class="caption truncate" title={group}>{group}</h2>
      <ul class="plain-list">
        {#each members as { id, title } (id)}
          {const { on } = $derived(draft.choice(id))}
          <li
            class={['row', { on, selected: id === selected }]}
            {@attach (row) => void (id === selected && row.scrollIntoView({ block: 'nearest' }))}
          >
            <button
              type="button"
              class="bare grow"
              aria-current={id === selected}
              tabindex={id === stop ? 0 : -1}
              onclick={() => open(id)}
            >
              <span class="truncate" {title}>{title}</span>
            </button>
            {#if id in draft.changes}<small class="house">not applied</small>{/if}
            <Switch
              label={title}
              hideLabel
              tabindex={id === stop ? 0 : -1}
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

  .finder {
    display: grid;
    grid-template-columns: 1fr max-content;
    gap: var(--space-2);
  }

  .groups {
    position: relative;
    flex: 1;
    overflow: auto;
    scroll-padding-top: 3rem;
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
      box-shadow: inset 2px 0 var(--ink);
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
