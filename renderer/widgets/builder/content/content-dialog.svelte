<script lang="ts">
  import BookOpen from '~icons/lucide/book-open';
  import Plus from '~icons/lucide/plus';
  import Share from '~icons/lucide/share-2';
  import { isEqual, sortBy } from 'es-toolkit';
  import { untrack } from 'svelte';
  import type { ContentKind, Entry } from '#shared/model/content';
  import { client } from '../../../client/client.svelte';
  import { withChanges } from '../../../ui/form-changes';
  import { Asked } from '../../../client/asked.svelte';
  import { openFile, saveFile, useArrivals } from '../../../client/files.svelte';
  import type { TextFile } from '../../../host/host';
  import Menu from '../../../ui/menu.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import Button from '../../../ui/button.svelte';
  import Confirm from '../../../ui/confirm.svelte';
  import Dialog from '../../../ui/dialog.svelte';
  import EmptyState from '../../../ui/empty-state.svelte';
  import Field from '../../../ui/field.svelte';
  import IndexList from '../../../ui/index-list.svelte';
  import { search } from '../../../ui/search';
  import Segmented from '../../../ui/segmented.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import ImportDialog from './import-dialog.svelte';
  import { kindNames, kindOf } from './kinds';

  interface Named {
    kind: ContentKind;
    name: string;
  }

  /** `start` is the entry to open, which is begun if the campaign lacks it. */
  let { start, onclose }: { start?: Named; onclose: () => void } = $props();

  const content = new Asked('content', () => ({}));
  const lacking = new Asked('undefinedContent', () => ({}));
  let kind = $state<ContentKind>(untrack(() => start?.kind ?? 'races'));
  let query = $state('');
  /** The entry as the campaign has it, and as it is being changed. */
  let original = $state.raw<Entry | null>(null);
  let entry = $state<Entry | null>(null);
  let refusal = $state('');
  let importing = $state.raw<{ file?: TextFile } | null>(null);
  let form = $state<HTMLElement>();
  let leaving = $state.raw<(() => void) | null>(null);

  const { one, title, blank, form: Form } = $derived(kindOf(kind));
  const all = $derived(sortBy<Entry>(content.value?.[kind] ?? [], [({ own }) => Number(!own), 'name']));
  const finding = $derived(`Search the ${title.toLowerCase()}`);
  const changed = $derived(!isEqual($state.snapshot(entry), original));
  const markOf = ({ own, rule }: Entry) => (own ? 'Yours' : rule ? 'House rule' : '');

  const guarded = (go: () => void) => (changed ? (leaving = go) : go());
  function open(next: Entry | null) {
    [original, entry, refusal] = [next, structuredClone(next), ''];
  }

  function show({ kind: wanted, name }: Named) {
    [kind, query] = [wanted, ''];
    open(all.find((each) => each.name.toLowerCase() === name.toLowerCase()) ?? { ...blank, name });
  }

  const isLoaded = $derived(!!content.value);
  $effect(() => void (isLoaded && untrack(() => start && show(start))));

  const yours = $derived(
    kindNames.flatMap((kind) => (client.campaign?.content?.[kind] ?? []).map(({ name }) => ({ kind, name }))),
  );

  async function exportAll() {
    const file = await client.attempt('exportContent', {});
    if (file.ok && (await saveFile(file.value.name, file.value.text))) toast(`Exported ${file.value.name}.`);
  }

  async function importFile() {
    const file = await openFile(['rulezero']);
    if (file) importing = { file };
  }

  useArrivals('content', (file) => (importing = { file }));
  const sharing = [
    { label: 'Export as a file', run: exportAll },
    { label: 'Import a file', run: importFile },
    { label: 'Copy from another campaign', run: () => (importing = {}) },
  ];

  function focusIfNew(form: HTMLElement) {
    if (!original?.name) form.querySelector('input')?.focus();
  }

  async function save() {
    if (!entry) return;
    const edited = { ...($state.snapshot(entry) as Entry), name: entry.name.trim() };
    const latest = all.find(({ name }) => name === original?.name);
    const saved = { ...(original && latest ? withChanges(original, edited, latest) : edited), own: true };
    const taken = all.find(({ name }) => name.toLowerCase() === saved.name.toLowerCase());
    if (!saved.name) return (refusal = `The ${one} needs a name.`);
    if (taken && taken.name !== original?.name) return (refusal = `Another ${one} is already called “${taken.name}”.`);
    const faulty = form?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (faulty) return (faulty.focus(), (refusal = 'A formula cannot be worked out.'));
    const result = await client.submit({ type: 'content.put', content: { [kind]: [saved] } });
    if (!result.ok) refusal = result.reason;
    else if (result.value) open(saved);
  }

  async function remove(name: string) {
    const result = await client.submit({ type: 'content.remove', kind, name });
    if (!result.ok) refusal = result.reason;
    else if (result.value) open(null);
  }
</script>

{#snippet shelf(heading: string, entries: readonly (Named & { holder?: string })[])}
  <h3>{heading}</h3>
  <div class="row wrap" role="group" aria-label={heading}>
    {#each entries as each (`${each.kind} ${each.name}`)}
      <Button disabled={!isLoaded} onclick={() => show(each)}>
        {each.name}
        <small class="soft">{each.holder ? `${each.holder}’s ` : ''}{kindOf(each.kind).one}</small>
      </Button>
    {/each}
  </div>
{/snippet}

<Dialog title="Your own content" width="70rem" onclose={() => guarded(onclose)}>
  <div class="row wrap">
    <Segmented
      label="Kind"
      hideLabel
      options={kindNames.map((value) => ({ value, label: kindOf(value).title }))}
      value={kind}
      onchange={(next) => guarded(() => (open(null), (kind = next), (query = '')))}
    />
    <Button icon={Plus} onclick={() => guarded(() => open(blank))}>New {one}</Button>
    <span class="grow"></span>
    <Menu label="Share" items={sharing}>{#snippet trigger()}<Share /> Share{/snippet}</Menu>
  </div>
  <div class="columns">
    <div class="stack index">
      <input type="search" aria-label={finding} placeholder={finding} data-autofocus bind:value={query} />
      <IndexList
        label={title}
        entries={search(all, query, ({ name }) => name).map((each) => ({
          id: each.name,
          title: each.name,
          detail: each.summary ?? '',
          mark: markOf(each),
        }))}
        selected={original?.name}
        onselect={(id) => guarded(() => open(all.find(({ name }) => name === id) ?? null))}
      />
    </div>
    {#if entry}
      {const editing = $derived(entry)}
      {#key original}
        <div class="stack form" bind:this={form} {@attach focusIfNew}>
          <div class="row wrap">
            <TextField label="Name" maxlength={200} value={entry.name} onchange={(name) => (editing.name = name)} />
            <TextField
              label="Source"
              placeholder="Core rules"
              maxlength={300}
              value={entry.source}
              onchange={(text) => (editing.source = text || undefined)}
            />
            <TextField
              label="Needs your approval, because"
              size={28}
              maxlength={300}
              value={entry.forbidden}
              onchange={(text) => (editing.forbidden = text || undefined)}
            />
          </div>
          <TextField
            label="Summary"
            maxlength={300}
            value={entry.summary}
            onchange={(text) => (editing.summary = text || undefined)}
          />
          <Form bind:entry />
          <Field label="Full text"><textarea rows="6" bind:value={entry.text}></textarea></Field>
        </div>
      {/key}
    {:else if yours.length > 0 || lacking.value?.length}
      <div class="stack form">
        {#if lacking.value?.length}
          {@render shelf('On a sheet, and not yet defined', lacking.value)}
        {/if}
        {#if yours.length > 0}{@render shelf('All of yours', yours)}{/if}
        <small class="soft"> Any entry in the list can be changed too. Under a new name, you have both. </small>
      </div>
    {:else if content.value && all.length === 0}
      <EmptyState
        title="No {title.toLowerCase()} of your own yet"
        text="Make one, or bring some in with Share."
        icon={BookOpen}
      />
    {:else}
      <EmptyState
        title="Make a new {one}, or pick one to change"
        text="Keep the book’s name, and yours replaces it in this campaign. Give it a new name, and you have both."
        icon={BookOpen}
      />
    {/if}
  </div>
  {#snippet footer()}
    <p class="grow harm" role="alert">{refusal}</p>
    {#if original?.own}
      {const { name } = $derived(original)}
      <Button variant="danger" onclick={() => remove(name)}>Delete</Button>
    {/if}
    <Button onclick={() => guarded(onclose)}>Done</Button>
    {#if entry}<Button variant="primary" onclick={save}>Save the {one}</Button>{/if}
  {/snippet}
</Dialog>

{#if importing}<ImportDialog file={importing.file} onclose={() => (importing = null)} />{/if}
{#if leaving}
  <Confirm title="Discard the changes?" action="Discard" danger onconfirm={leaving} onclose={() => (leaving = null)}>
    <p>The {one} has changes that are not saved.</p>
  </Confirm>
{/if}

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr);
    gap: var(--space-4);
    height: calc(86vh - 13rem);
  }

  .index {
    min-height: 0;
  }

  .form {
    position: relative;
    padding: 2px var(--space-2) 2px 2px;
    overflow: auto;
  }
</style>
