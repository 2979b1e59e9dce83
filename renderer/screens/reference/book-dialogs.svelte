<!-- Takes what is pasted or dropped on the screen, and saves what comes of it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { BookEntry, FiledBookEntry } from '#shared/model/book-entry';
  import { client, type Command } from '../../client/client.svelte';
  import { asText, orExplained } from '../../client/files.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import { openedFile } from '../../host/opened-file';
  import { dialogIsOpen } from '../../ui/dialogs.svelte';
  import { entryIndex } from '../../widgets/reference/entry-index.svelte';
  import { reader } from '../../widgets/reference/reader.svelte';
  import EditDialog from './edit-dialog.svelte';
  import PasteDialog from './paste-dialog.svelte';
  import { pasting, textsIn } from './pasting.svelte';

  const close = () => (pasting.sources = pasting.editing = null);
  onDestroy(close);

  async function save(entries: FiledBookEntry[], ...before: Command[]) {
    if (!(await client.runTogether([...before, { type: 'entry.save', entries }]))) return;
    close();
    await entryIndex.refresh();
    const first = entries[0] && reader.names?.find(entries[0].name, entries[0].kind);
    if (first) navigation.subject = `${first.kind}/${first.id}`;
  }

  /** An entry's id follows from its name. */
  async function replace({ id, name }: FiledBookEntry, edited: BookEntry) {
    const result = await client.attempt('readEntries', { entries: [edited] });
    if (result.ok)
      await save(
        result.value.entries.map(({ filed }) => filed),
        { type: 'entry.delete', ids: [id], name },
      );
  }

  /** A search is a few words, so only text of several lines is taken from that field. */
  function onpaste(event: ClipboardEvent) {
    const source = event.clipboardData && textsIn(event.clipboardData);
    const isSearch = event.target instanceof HTMLInputElement && !source?.text.trim().includes('\n');
    if (!source?.text.trim() || isSearch || dialogIsOpen()) return;
    event.preventDefault();
    pasting.sources = [source];
  }

  async function ondrop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])];
    const dragged = event.dataTransfer && textsIn(event.dataTransfer);
    // A campaign or a set of rules opens here as it does anywhere.
    if (files.some(({ name }) => /\.rulezero$/i.test(name)) || pasting.editing) return;
    if (files.length === 0 && (!dragged?.text || dialogIsOpen())) return;
    event.preventDefault();
    const read = await Promise.all(files.map((file) => orExplained(openedFile(file).then(asText))));
    pasting.sources = dragged && files.length === 0 ? [dragged] : read.flatMap((file) => file || []);
  }
</script>

<svelte:document {onpaste} {ondrop} ondragover={(event) => event.preventDefault()} />

{#if pasting.editing}
  {const entry = $derived(pasting.editing)}
  <EditDialog {entry} onsave={(edited) => replace(entry, edited)} onclose={close} />
{:else if pasting.sources}
  {#key pasting.sources}<PasteDialog sources={pasting.sources} onsave={save} onclose={close} />{/key}
{/if}
