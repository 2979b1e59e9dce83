<script lang="ts">
  import type { Snippet } from 'svelte';
  import ClipboardPaste from '~icons/lucide/clipboard-paste';
  import Dices from '~icons/lucide/dices';
  import PawPrint from '~icons/lucide/paw-print';
  import { diceText, tableText } from '#shared/model/holdings';
  import { tiesOf } from '#shared/model/links';
  import type { OwnTable } from '#shared/model/own-table';
  import { plural } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { DocumentList } from '../../client/document-list.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import { byName } from '../../ui/by-name';
  import Columns from '../../ui/columns.svelte';
  import EmptyState from '../../ui/empty-state.svelte';
  import IndexList from '../../ui/index-list.svelte';
  import Page from '../../ui/page.svelte';
  import { idBeside } from '../../ui/rove-focus';
  import { search } from '../../ui/search';
  import SearchField from '../../ui/search-field.svelte';
  import PasteTableDialog from '../../widgets/house-rules/paste-table-dialog.svelte';
  import { TABLES } from '../../widgets/roll-tables/rolling.svelte';
  import TableEditor from './table-editor.svelte';
  import { tableTargets } from './table-targets';
  import WanderingDialog from './wandering-dialog.svelte';

  let { campaign, tabs }: { campaign: CampaignView; tabs: Snippet } = $props();

  const list = new DocumentList('table');
  const example =
    '1-3 2d4 goblins led by a hobgoblin fighter 3\n4 An ogre with 3d6×10 gp\n5 Treasure of level 4\n6 Roll twice';
  let query = $state('');
  let finder = $state<SearchField>();
  let making = $state<'pasted' | 'wandering' | null>(null);
  let unnamed = $state<string | null>(null);

  const entries = $derived(
    (list.all ?? [])
      .map(({ id, value }) => ({
        id,
        title: value.name,
        detail: plural(value.rows.length, 'row'),
        mark: diceText(value),
        words: tableText(value),
      }))
      .sort((one, other) => byName(one.title, other.title)),
  );
  const found = $derived(search(entries, query, ({ title, words }) => `${title} ${words}`));
  const selected = $derived((entries.find(({ id }) => TABLES + id === navigation.subject) ?? entries[0])?.id);
  const open = (id = '') => (navigation.subject = TABLES + id);
  const step = (by: number) => open(idBeside(found, selected, by) ?? selected);

  // Pinned, so that renaming the first table does not open another.
  $effect(() => {
    if (navigation.subject === TABLES) open(selected);
    if (navigation.subject !== TABLES + unnamed) unnamed = null;
  });

  async function keep(table: Omit<OwnTable, 'name'> & { name?: string }) {
    const id = crypto.randomUUID();
    const links = tiesOf({ text: tableText(table), links: table.links }, await tableTargets(campaign));
    if (!(await client.run({ type: 'table.save', id, name: 'New table', ...table, links }))) return false;
    open(id);
    unnamed = table.name ? null : id;
    query = '';
    return true;
  }

  useKeys('Roll tables', [
    { keys: 'n', label: 'New table', run: () => (making = 'pasted') },
    { keys: 'w', label: 'Draw wandering monsters from the bestiary', run: () => (making = 'wandering') },
    { keys: '/', label: 'Find a table', run: () => finder?.select() },
    { keys: 'ArrowDown', label: 'Open the next table', run: () => step(1) },
    { keys: 'ArrowUp', label: 'Open the previous table', run: () => step(-1) },
  ]);
</script>

{#snippet makers()}
  <Button icon={PawPrint} keys="w" onclick={() => (making = 'wandering')}>Wandering monsters</Button>
  <Button
    variant={entries.length ? 'plain' : 'primary'}
    icon={ClipboardPaste}
    keys="n"
    onclick={() => (making = 'pasted')}
  >
    New table
  </Button>
{/snippet}

<Page title="Encounters" subtitle={entries.length ? plural(entries.length, 'roll table') : ''}>
  {#snippet actions()}
    {#if entries.length}{@render makers()}{/if}
    {@render tabs()}
  {/snippet}
  {#if !list.all}
    <p class="faint" role="status">Reading the tables…</p>
  {:else if entries.length === 0}
    <EmptyState
      title="No roll tables yet"
      text="Paste one from your notes, or draw wandering monsters from the bestiary. Ctrl+K then rolls it from anywhere."
      icon={Dices}
    >
      {@render makers()}
    </EmptyState>
  {:else}
    <Columns>
      <div class="stack">
        <SearchField
          label="Find a table"
          placeholder="Find by name or row"
          bind:this={finder}
          bind:value={query}
          onstep={step}
          onenter={() => (step(0), finder?.leave())}
        />
        {#if found.length === 0}<p class="faint">No table has those words.</p>{/if}
        <IndexList label="Roll tables" entries={found} {selected} onselect={open} />
      </div>
      {#if selected}
        {#key selected}<TableEditor {campaign} id={selected} isNew={selected === unnamed} oncopy={keep} />{/key}
      {/if}
    </Columns>
  {/if}
</Page>

{#if making === 'pasted'}<PasteTableDialog {example} onpaste={keep} onclose={() => (making = null)} />{/if}
{#if making === 'wandering'}<WanderingDialog {campaign} onkeep={keep} onclose={() => (making = null)} />{/if}
