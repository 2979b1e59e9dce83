<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { DocumentList, type Listed } from '../../client/document-list.svelte';
  import { draftKey } from '../../client/edited-document.svelte';
  import { readDrafts } from '../../client/kept-draft';
  import { useKeys } from '../../client/keys.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import Columns from '../../ui/columns.svelte';
  import IndexList from '../../ui/index-list.svelte';
  import { idBeside } from '../../ui/rove-focus';
  import Page from '../../ui/page.svelte';
  import Panel from '../../ui/panel.svelte';
  import SearchField from '../../ui/search-field.svelte';
  import FolderMenu from './folder-menu.svelte';
  import LogSearch from './log-search.svelte';
  import { nightOf, nightText } from './nights';
  import NotePage from './note-page.svelte';
  import NoteSearch from './note-search.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  let left = $state.raw({});
  void readDrafts().then((drafts) => (left = drafts));
  const hasDraft = (id: string) => draftKey('note', id) in left;
  const list = new DocumentList('note');
  const tonight = nightOf(Date.now());
  let query = $state('');
  let finder = $state<SearchField>();
  let created = $state<string | null>(null);

  const stored = $derived(
    (list.all ?? []).toSorted((one, other) => (other.value.night ?? '').localeCompare(one.value.night ?? '')),
  );

  /** Tonight always has a page. Its id does not hold the date, so words left in a draft are found on any later day. */
  const blank = $derived.by((): Listed<'note'> | null => {
    const ids = new Set(stored.map(({ id }) => id));
    let number = 1;
    while (ids.has(`night-${number}`)) number++;
    const id = `night-${number}`;
    if (stored.some(({ value }) => value.night === tonight) && !hasDraft(id)) return null;
    const nights = stored.filter(({ value }) => value.night).length;
    return { id, value: { title: `Night ${nights + 1}`, text: '', night: tonight } };
  });
  const notes = $derived(blank ? [blank, ...stored] : stored);

  const selected = $derived(
    notes.find(({ id }) => id === navigation.subject) ?? notes.find(({ id }) => hasDraft(id)) ?? stored[0] ?? notes[0],
  );
  $effect(() => {
    if (list.all) navigation.subject ??= selected?.id ?? null;
  });

  const entries = $derived(
    notes.map(({ id, value: { title, night } }) => ({
      id,
      title,
      detail: night === tonight ? 'Tonight' : nightText(night),
    })),
  );

  const words = $derived(query.trim());
  let results = $state<NoteSearch>();

  function open(id: string) {
    navigation.subject = id;
    if (id !== created) created = null;
    query = '';
  }

  async function create() {
    const id = crypto.randomUUID();
    if (await client.run({ type: 'note.save', id, title: 'New note', text: '' })) open((created = id));
  }

  /** In a note's text the arrows scroll. */
  const reading = () => document.activeElement?.closest('[role=document]');
  const step = (by: number) => open(idBeside(entries, selected?.id, by) ?? '');

  useKeys('Journal', [
    { keys: 'n', label: 'New note', run: create },
    { keys: '/', label: 'Search the notes and the log', run: () => finder?.select() },
    { keys: 'ArrowDown', label: 'Open the next note', when: () => !reading(), run: () => step(1) },
    { keys: 'ArrowUp', label: 'Open the previous note', when: () => !reading(), run: () => step(-1) },
  ]);
</script>

<Page title="Journal" subtitle="The players see only what you show them">
  {#snippet actions()}
    <FolderMenu {campaign} />
    <Button icon={Plus} keys="n" onclick={create}>New note</Button>
  {/snippet}
  {#if list.all && selected}
    <Columns widths="clamp(12rem, 18%, 18rem) 1fr clamp(16rem, 26%, 26rem)">
      <div class="stack">
        <SearchField
          label="Search the notes and the log"
          placeholder="Search notes and log"
          bind:this={finder}
          bind:value={query}
          onenter={() => results?.openFirst() && finder?.leave()}
        />
        <IndexList label="Game nights" {entries} selected={words ? undefined : selected.id} onselect={open} />
      </div>
      {#if words}
        <section class="results" aria-label="Found">
          <NoteSearch bind:this={results} {campaign} notes={stored} {words} onopen={open} />
          <Panel title="In the log">
            {#key words}<LogSearch {campaign} {words} />{/key}
          </Panel>
        </section>
      {:else}
        {#key selected.id}
          <NotePage
            {campaign}
            id={selected.id}
            listed={selected.value}
            stored={selected !== blank}
            isNew={selected.id === created}
          />
        {/key}
      {/if}
    </Columns>
  {/if}
</Page>

<style>
  .results {
    grid-column: span 2;
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: var(--space-4);
  }
</style>
