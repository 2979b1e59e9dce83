<script lang="ts">
  import ClipboardPaste from '~icons/lucide/clipboard-paste';
  import Dices from '~icons/lucide/dices';
  import FolderOpen from '~icons/lucide/folder-open';
  import SearchX from '~icons/lucide/search-x';
  import { onDestroy, untrack } from 'svelte';
  import { plural } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { asText, openFile, orExplained, useArrivals } from '../../client/files.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import { openedFile } from '../../host/opened-file';
  import Button from '../../ui/button.svelte';
  import { dialogIsOpen } from '../../ui/dialogs.svelte';
  import Columns from '../../ui/columns.svelte';
  import EmptyState from '../../ui/empty-state.svelte';
  import Loading from '../../ui/loading.svelte';
  import LongList from '../../ui/long-list.svelte';
  import Menu from '../../ui/menu.svelte';
  import Page from '../../ui/page.svelte';
  import { search } from '../../ui/search';
  import SearchField from '../../ui/search-field.svelte';
  import { exportMonsters } from '../../widgets/bestiary/actions';
  import { challenge } from '../../widgets/bestiary/describe';
  import FilterFields from './filter-fields.svelte';
  import { admits, noFilters } from './filters';
  import ImportDialog from '../../widgets/bestiary/import-dialog.svelte';
  import { library } from '../../widgets/bestiary/library.svelte';
  import LazyNpcDialog from '../../widgets/npcs/lazy-npc-dialog.svelte';
  import MonsterPane from './monster-pane.svelte';
  import { reading } from '../../widgets/bestiary/reading.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const listId = $props.id();
  let query = $state('');
  let filters = $state(noFilters());
  let making = $state(false);
  let field: SearchField;

  library.load();
  onDestroy(() => (reading.sources = null));

  const admitted = $derived(library.monsters.filter(admits({ ...filters })));
  const found = $derived(search(admitted, query, ({ name }) => name));
  const wanted = $derived(library.get(navigation.subject ?? ''));
  const at = $derived(wanted ? Math.max(0, found.indexOf(wanted)) : 0);
  const selected = $derived(found[at]);
  const own = $derived(library.monsters.filter((monster) => monster.own).length);
  const fighting = $derived(campaign.fight?.order.length ?? 0);
  const ownFound = () => found.flatMap(({ id, own }) => (own ? id : []));

  function showAll() {
    query = '';
    filters = noFilters();
  }

  // A monster that was just saved or found through the palette is shown, whatever was being searched for.
  $effect(() => {
    if (wanted && untrack(() => selected) !== wanted) showAll();
  });

  useArrivals('bestiary', (file) => (reading.sources = [file]));

  function step(by: number) {
    navigation.subject = found[at + by]?.id ?? navigation.subject;
  }

  /** A search is a few words, so only text of several lines or a long one is taken from that field. */
  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    const isSearch = event.target instanceof HTMLInputElement && text.length < 100 && !text.includes('\n');
    if (!text || isSearch || dialogIsOpen()) return;
    event.preventDefault();
    reading.sources = [{ text }];
  }

  async function ondrop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData('text/plain');
    if (files.length === 0 && (!text || dialogIsOpen())) return;
    event.preventDefault();
    const read = await Promise.all(files.map((file) => orExplained(openedFile(file).then(asText))));
    reading.sources = text && files.length === 0 ? [{ text }] : read.flatMap((file) => file || []);
  }

  async function importFile() {
    const file = await openFile(['rulezero', 'json', 'txt', 'csv']);
    if (file) reading.sources = [file];
  }

  function saved([first]: string[]) {
    reading.sources = null;
    navigation.subject = first ?? null;
  }

  const paste = () => (reading.sources = []);

  useKeys('Bestiary', [
    { keys: '/', label: 'Search the monsters', run: () => field.select() },
    { keys: 'm', label: 'Make an NPC from a phrase', run: () => (making = true) },
    { keys: 'ArrowDown', label: 'Select the next monster', run: () => step(1) },
    { keys: 'ArrowUp', label: 'Select the previous monster', run: () => step(-1) },
  ]);

  const items = $derived([
    { label: 'Import a file', run: importFile },
    { label: 'Export all of yours', disabled: own === 0, run: () => exportMonsters('Bestiary') },
    {
      label: 'Export yours in this list',
      disabled: !found.some((each) => each.own),
      run: () => exportMonsters('Bestiary', ownFound()),
    },
  ]);
</script>

<svelte:document {onpaste} {ondrop} ondragover={(event) => event.preventDefault()} />

<Page
  title="Bestiary"
  subtitle={library.loaded
    ? `${plural(library.monsters.length, 'monster')}${own > 0 ? `, ${own.toLocaleString('en')} yours` : ''}`
    : undefined}
>
  {#snippet actions()}
    {#if fighting > 0}<Button variant="quiet" onclick={() => navigation.go('Table')}>
        {fighting} in the fight
      </Button>{/if}
    <Menu label="Files" icon={FolderOpen} {items}>{#snippet trigger()}Files{/snippet}</Menu>
    <Button icon={Dices} onclick={() => (making = true)}>Make an NPC</Button>
    <Button variant="primary" icon={ClipboardPaste} onclick={paste}>Paste a stat block</Button>
  {/snippet}
  <Columns widths="clamp(19rem, 27%, 26rem) 1fr">
    <div class="index">
      <SearchField
        label="Search the monsters"
        aria-controls={listId}
        placeholder="Search by name"
        bind:this={field}
        bind:value={query}
        oninput={() => (navigation.subject = null)}
        onstep={step}
        onenter={() => document.getElementById(listId)?.focus()}
      />
      <FilterFields bind:filters />
      <LongList
        id={listId}
        label="Monsters"
        items={found}
        {at}
        text={({ name }) => name}
        detail={({ own, glance }) => `${own ? 'Yours · ' : ''}${challenge(glance.cr ?? null)}`}
        onselect={({ id }) => (navigation.subject = id)}
      />
    </div>
    {#if selected}
      <MonsterPane entry={selected} />
    {:else if library.loaded}
      <EmptyState title="No monster fits" text="Search more widely, or paste its stat block here." icon={SearchX}>
        <Button onclick={showAll}>Show every monster</Button>
      </EmptyState>
    {:else}
      <Loading />
    {/if}
  </Columns>
</Page>

{#if making}<LazyNpcDialog onkept={(id) => (navigation.subject = id)} onclose={() => (making = false)} />{/if}
{#if reading.sources}
  <ImportDialog sources={reading.sources} onclose={() => (reading.sources = null)} onsaved={saved} />
{/if}

<style>
  .index {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
</style>
