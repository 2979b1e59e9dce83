<script lang="ts">
  import ClipboardPaste from '~icons/lucide/clipboard-paste';
  import PencilRuler from '~icons/lucide/pencil-ruler';
  import SearchX from '~icons/lucide/search-x';
  import { countBy } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { entryKinds, type EntryKind, type ListedEntry } from '#shared/model/entry';
  import { kindTitles } from '#shared/model/entry-kinds';
  import { grouped, plural } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { lagging } from '../../client/after-paint.svelte';
  import { Asked } from '../../client/asked.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import Columns from '../../ui/columns.svelte';
  import EmptyState from '../../ui/empty-state.svelte';
  import Loading from '../../ui/loading.svelte';
  import LongList from '../../ui/long-list.svelte';
  import Page from '../../ui/page.svelte';
  import { rewindOn } from '../../ui/rewind.svelte';
  import SearchField from '../../ui/search-field.svelte';
  import { entryIndex } from '../../widgets/reference/entry-index.svelte';
  import EntryPage from '../../widgets/reference/entry-page.svelte';
  import BookTools from './book-tools.svelte';
  import BookDialogs from './book-dialogs.svelte';
  import { pasting } from './pasting.svelte';

  type Section = EntryKind | 'all' | 'own';

  let { campaign }: { campaign: CampaignView } = $props();

  const listId = $props.id();
  let query = $state('');
  let section = $state<Section>('all');
  let field: SearchField;

  // Undo may bring an entry back or take one away.
  $effect(() => {
    void [campaign.libraryChange, campaign.content];
    void entryIndex.refresh();
  });

  const keyOf = ({ kind, id }: ListedEntry) => `${kind}/${id}`;
  const isIn = (entry: ListedEntry, part: Section) =>
    part === 'all' || (part === 'own' ? entry.own : entry.kind === part);

  const { entries } = $derived(entryIndex.search);
  const matches = $derived(entryIndex.search.find(query));
  const found = $derived(section === 'all' ? matches : matches.filter((entry) => isIn(entry, section)));
  const wanted = $derived(
    navigation.subject === null ? undefined : entries.find((each) => keyOf(each) === navigation.subject),
  );
  const at = $derived(wanted ? Math.max(0, found.indexOf(wanted)) : 0);
  // The list is painted first, since the next key may choose another entry.
  const selected = lagging<ListedEntry | undefined>(() => found[at], undefined);
  const asked = new Asked('entry', () => {
    const entry = wanted ?? selected();
    return entry && { kind: entry.kind, id: entry.id };
  });

  const sections = $derived<[Section, string][]>([
    ['all', 'Everything'],
    ...entryKinds
      .filter((kind) => entries.some((entry) => entry.kind === kind))
      .map((kind): [Section, string] => [kind, kindTitles[kind][1]]),
    ['own', 'Your own'],
  ]);
  const counts = $derived<Partial<Record<Section, number>>>({
    ...countBy(matches, ({ kind }) => kind),
    all: matches.length,
    own: matches.filter(({ own }) => own).length,
  });

  // An entry that was just saved or was opened elsewhere is shown, whatever was being searched for.
  $effect(() => {
    if (wanted && !untrack(() => found).includes(wanted)) [query, section] = ['', 'all'];
  });

  const select = (entry: ListedEntry | undefined) => entry && (navigation.subject = keyOf(entry));
  const step = (by: number) => select(found[at + by]);
  const paste = () => (pasting.sources = []);

  function choose(chosen: Section) {
    [section, navigation.subject] = [chosen, null];
  }

  useKeys('Reference', [
    { keys: '/', label: 'Search the Reference', run: () => field.select() },
    { keys: 'ArrowDown', label: 'Select the next entry', run: () => step(1) },
    { keys: 'ArrowUp', label: 'Select the previous entry', run: () => step(-1) },
  ]);
</script>

<Page title="Reference" subtitle={entryIndex.loaded ? plural(entries.length, 'entry', 'entries') : undefined}>
  {#snippet actions()}
    <Button icon={PencilRuler} onclick={() => (navigation.overlay = 'content')}>Your own content</Button>
    <Button variant="primary" icon={ClipboardPaste} onclick={paste}>Paste from your books</Button>
  {/snippet}
  <Columns widths="10rem clamp(15rem, 27%, 24rem) 1fr">
    <div class="contents" role="group" aria-label="Contents">
      {#each sections as [each, title] (each)}
        <button type="button" class="bare" aria-pressed={each === section} onclick={() => choose(each)}>
          <span class={['grow truncate', { faint: !counts[each] }]}>{title}</span>
          <small class="faint number">{counts[each] ? grouped(counts[each]) : ''}</small>
        </button>
      {/each}
    </div>
    <div class="index">
      <SearchField
        label="Search the Reference"
        aria-controls={listId}
        placeholder="A name, or: druid 4, Fortitude"
        bind:this={field}
        bind:value={query}
        oninput={() => (navigation.subject = null)}
        onstep={step}
        onenter={() => document.getElementById(listId)?.focus()}
      />
      <LongList
        id={listId}
        label="Entries"
        items={found}
        {at}
        text={({ name }) => name}
        detail={({ kind, brief, own }) =>
          `${own ? 'Yours · ' : ''}${(kind === section && brief) || kindTitles[kind][0]}`}
        onselect={select}
      />
    </div>
    {#if found.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="framed" aria-label="The entry" tabindex="0" {@attach rewindOn(() => wanted ?? selected())}>
        {#if asked.value}
          <BookTools entry={asked.value} />
          <EntryPage entry={asked.value} />
        {/if}
      </section>
    {:else if entryIndex.loaded}
      <EmptyState
        title={query ? 'No entry fits' : 'Nothing of your own yet'}
        text="Paste spells, powers, feats and items from your books, or drop a file of them here."
        icon={SearchX}
      >
        {#if matches.length > 0 && query}<Button onclick={() => choose('all')}>Search everything</Button>{/if}
      </EmptyState>
    {:else}
      <Loading />
    {/if}
  </Columns>
</Page>

<BookDialogs />

<style>
  .contents {
    overflow: hidden auto;
    contain: strict;

    button {
      display: flex;
      width: 100%;
      min-height: 1.75rem;
      padding-inline: var(--space-2);
      outline-offset: -2px;
      font-family: var(--serif);
      white-space: nowrap;

      &[aria-pressed='true'] {
        background: var(--selected);
        font-weight: 600;
      }
    }
  }

  .index {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  section {
    position: relative;
    padding: var(--space-5) clamp(1rem, 2.5vw, 2.5rem);
    overflow: auto;
    contain: strict;
  }
</style>
