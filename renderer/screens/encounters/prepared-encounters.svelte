<script lang="ts">
  import type { Snippet } from 'svelte';
  import MapIcon from '~icons/lucide/map';
  import Plus from '~icons/lucide/plus';
  import { encounterLevel, encounterLevelText, foesText } from '#shared/model/challenge';
  import { trapsAsFoes } from '#shared/model/trap-text';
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
  import EncounterEditor from './encounter-editor.svelte';

  let { campaign, tabs }: { campaign: CampaignView; tabs: Snippet } = $props();

  const list = new DocumentList('encounter');
  let query = $state('');
  let finder = $state<SearchField>();
  let created = $state<string | null>(null);

  const entries = $derived(
    (list.all ?? [])
      .map(({ id, value: { name, groups, traps } }) => {
        const foes = [...groups, ...trapsAsFoes(traps)];
        const level = encounterLevel(foes);
        const mark = level === null ? '' : `EL ${encounterLevelText(level)}`;
        return { id, title: name, detail: foesText(foes) || 'Nobody yet', mark };
      })
      .sort((one, other) => byName(one.title, other.title)),
  );
  const found = $derived(search(entries, query, ({ title, detail }) => `${title} ${detail}`));
  const selected = $derived((entries.find(({ id }) => id === navigation.subject) ?? entries[0])?.id);

  // Pinned, so that renaming the first encounter does not open another.
  $effect(() => {
    navigation.subject ??= selected ?? null;
    if (navigation.subject !== created) created = null;
  });

  async function create() {
    const id = crypto.randomUUID();
    if (!(await client.run({ type: 'encounter.save', id, name: 'New encounter' }))) return;
    navigation.subject = created = id;
    query = '';
  }

  const step = (by: number) => (navigation.subject = idBeside(found, selected, by) ?? navigation.subject);

  useKeys('Encounters', [
    { keys: 'n', label: 'New encounter', run: create },
    { keys: '/', label: 'Find an encounter', run: () => finder?.select() },
    { keys: 'ArrowDown', label: 'Open the next encounter', run: () => step(1) },
    { keys: 'ArrowUp', label: 'Open the previous encounter', run: () => step(-1) },
  ]);
</script>

{#snippet newEncounter()}
  <Button variant={entries.length ? 'plain' : 'primary'} icon={Plus} keys="n" onclick={create}>New encounter</Button>
{/snippet}

<Page title="Encounters" subtitle={entries.length ? `${plural(entries.length, 'encounter')} prepared` : ''}>
  {#snippet actions()}
    {#if entries.length}{@render newEncounter()}{/if}
    {@render tabs()}
  {/snippet}
  {#if !list.all}
    <p class="faint" role="status">Reading the encounters…</p>
  {:else if entries.length === 0}
    <EmptyState
      title="Nothing is prepared yet"
      text="Pick the monsters, weigh them against the party and note the treasure. At the table it is one click."
      icon={MapIcon}
    >
      {@render newEncounter()}
    </EmptyState>
  {:else}
    <Columns>
      <div class="stack">
        <SearchField
          label="Find an encounter"
          placeholder="Find by name or monster"
          bind:this={finder}
          bind:value={query}
          onstep={step}
          onenter={() => (step(0), finder?.leave())}
        />
        {#if found.length === 0}<p class="faint">No encounter has those words.</p>{/if}
        <IndexList label="Encounters" entries={found} {selected} onselect={(id) => (navigation.subject = id)} />
      </div>
      {#if selected}
        {#key selected}<EncounterEditor {campaign} id={selected} isNew={selected === created} />{/key}
      {/if}
    </Columns>
  {/if}
</Page>
