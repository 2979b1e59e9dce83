<script lang="ts">
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Reply } from '#shared/campaign/contract';
  import type { BookEntry, FiledBookEntry } from '#shared/model/book-entry';
  import { kindTitles, NO_ENTRY } from '#shared/model/entry-kinds';
  import { plural } from '#shared/model/words';
  import { client } from '../../client/client.svelte';
  import { openFile } from '../../client/files.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import IndexList from '../../ui/index-list.svelte';
  import TextField from '../../ui/text-field.svelte';
  import EntryPage from '../../widgets/reference/entry-page.svelte';
  import EditDialog from './edit-dialog.svelte';
  import { textsIn, type Source } from './pasting.svelte';

  interface Props {
    sources: Source[];
    onsave: (entries: FiledBookEntry[]) => unknown;
    onclose: () => void;
  }

  let { sources, onsave, onclose }: Props = $props();

  const MOST_SKIPPED = 300;

  let typed = $state('');
  let book = $state('');
  let problem = $state('');
  let busy = $state(false);
  let read = $state.raw<Reply<'readEntries'>>();
  let chosen = $state<string>();
  let editing = $state(false);
  const leftOut = new SvelteSet<string>();
  const found = $derived(read?.entries ?? []);
  const current = $derived(found.find(({ filed }) => filed.id === chosen) ?? found[0]);
  const kept = $derived(found.filter(({ filed }) => !leftOut.has(filed.id)));
  const count = (holds: (entry: (typeof found)[number]) => unknown, words: string) => {
    const amount = kept.filter(holds).length;
    return amount > 0 ? `${amount} ${words}.` : '';
  };

  /** Of several forms of one paste, the first that holds an entry is taken. */
  async function readFirst(...forms: string[][]) {
    busy = true;
    for (const texts of forms) {
      const result = await client.request('readEntries', { texts });
      [read, problem] = result.ok
        ? [result.value, result.value.entries.length > 0 ? '' : NO_ENTRY]
        : [undefined, result.reason];
      if (!problem) break;
    }
    busy = false;
  }

  function readSources(given: Source[]) {
    typed = given.find(({ name }) => !name)?.text ?? '';
    const texts = given.map(({ text }) => text);
    return readFirst(...(given[0]?.html ? [[given[0].html], texts] : [texts]));
  }

  onMount(() => void (sources.length > 0 && readSources(sources)));

  /** A paste into the empty field needs no further click. */
  function onpaste(event: ClipboardEvent) {
    if (typed || !event.clipboardData) return;
    event.preventDefault();
    readSources([textsIn(event.clipboardData)]);
  }

  async function chooseFile() {
    const file = await openFile(['txt', 'md', 'html', 'htm']);
    if (file) await readSources([file]);
  }

  async function change(edited: BookEntry) {
    const entries = found.map((each) => (each === current ? edited : each.filed));
    const result = await client.attempt('readEntries', { entries });
    if (!result.ok || !read) return;
    chosen = result.value.entries[entries.indexOf(edited)]?.filed.id;
    [read, editing] = [{ ...read, entries: result.value.entries }, false];
  }

  const save = () =>
    kept.length > 0 && onsave(kept.map(({ filed }) => ({ ...filed, source: filed.source || book.trim() })));

  const rows = $derived(
    found.map(({ filed: { id, name, kind }, shown: { guesses }, attaches }) => ({
      id,
      title: name,
      mark: kindTitles[kind][0],
      detail: leftOut.has(id)
        ? 'Left out'
        : attaches
          ? 'Text for the built-in entry'
          : guesses.length > 0
            ? plural(guesses.length, 'guess', 'guesses')
            : 'Nothing guessed',
    })),
  );
</script>

{#if current && read}
  <Dialog
    title="Read {plural(found.length, 'entry', 'entries')}"
    width={found.length > 1 ? '66rem' : '48rem'}
    {onclose}
    onsubmit={save}
  >
    <div class={['columns', { several: found.length > 1 }]}>
      {#if found.length > 1}
        <IndexList label="Entries read" entries={rows} selected={current.filed.id} onselect={(id) => (chosen = id)} />
      {/if}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="stack grow" aria-label="What was read" tabindex="0">
        {#if current.attaches}
          <p class="soft">This is built in. Its text is added to that entry, whose rules go on playing.</p>
        {/if}
        <EntryPage entry={current.shown} />
      </section>
    </div>
    <div class="row bottom">
      <TextField label="The book that it is from" bind:value={book} />
      <p class="grow soft">
        {count(({ shown }) => found.length > 1 && shown.guesses.length, 'with a guess')}
        {count(({ replaces }) => replaces, 'in place of one that you have')}
        {read.repeated > 0 ? `${read.repeated} came twice, and the later is kept.` : ''}
      </p>
    </div>
    {#if read.skipped.length > 0}
      <details>
        <summary class="soft">{plural(read.skipped.length, 'line')} outside any entry will not be saved</summary>
        {#each read.skipped.slice(0, MOST_SKIPPED) as line, index (index)}<p class="faint truncate">{line}</p>{/each}
      </details>
    {/if}
    {#snippet footer()}
      <Button onclick={() => (read = undefined)}>Back</Button>
      <Button onclick={() => (editing = true)}>Edit this one</Button>
      {#if found.length > 1}
        <Button onclick={() => leftOut.delete(current.filed.id) || leftOut.add(current.filed.id)}>
          {leftOut.has(current.filed.id) ? 'Keep this one' : 'Leave this one out'}
        </Button>
      {/if}
      <span class="grow"></span>
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" type="submit" disabled={kept.length === 0} data-autofocus>
        Save {plural(kept.length, 'entry', 'entries')}
      </Button>
    {/snippet}
  </Dialog>
  {#if editing}<EditDialog entry={current.filed} onsave={change} onclose={() => (editing = false)} />{/if}
{:else}
  <Dialog title="Paste from your books" width="44rem" {onclose} onsubmit={() => readFirst([typed])}>
    <Field
      label="Text"
      hint="Spells, powers, feats or magic items in the usual layout: one, or a whole chapter, as text, Markdown or HTML."
    >
      <textarea rows="14" spellcheck="false" bind:value={typed} {onpaste}></textarea>
    </Field>
    {#if problem}<p class="harm" role="alert">{problem}</p>{/if}
    {#snippet footer()}
      <Button onclick={chooseFile}>Choose a file…</Button>
      <span class="grow soft" role="status">{busy ? 'Reading…' : ''}</span>
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" type="submit">Read</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: flex;
    gap: var(--space-5);
    max-height: calc(86vh - 16rem);

    /* The buttons stay put from one entry to the next. */
    &.several {
      height: 100vh;
    }

    > :global(ul) {
      flex: 0 0 17rem;
    }
  }

  section {
    overflow: auto;
  }
</style>
