<script lang="ts">
  import { isEqual } from 'es-toolkit';
  import { untrack } from 'svelte';
  import type { BookEntry } from '#shared/model/book-entry';
  import { Asked } from '../../client/asked.svelte';
  import DraftDialog from '../../ui/draft-dialog.svelte';
  import Field from '../../ui/field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import EntryPage from '../../widgets/reference/entry-page.svelte';

  let { entry, onsave, onclose }: { entry: BookEntry; onsave: (edited: BookEntry) => unknown; onclose: () => void } =
    $props();

  const draft = $state(untrack(() => ({ ...entry })));
  const asked = new Asked('readEntries', () => ({ entries: [{ ...draft, name: draft.name.trim() || entry.name }] }));
  const read = $derived(asked.value?.entries[0]);
  const isRenamed = $derived(draft.name.trim().toLowerCase() !== entry.name.toLowerCase());
</script>

<DraftDialog
  title="Edit {entry.name}"
  width="72rem"
  action="Save"
  changed={() => !isEqual({ ...draft }, { ...entry })}
  onsave={() => onsave({ ...draft })}
  {onclose}
>
  <div class="columns">
    <div class="stack">
      <div class="row">
        <TextField label="Name" bind:value={draft.name} />
        <TextField label="Book" bind:value={draft.source} />
      </div>
      <Field
        label="Text"
        hint={entry.kind === 'spells'
          ? 'To settle its damage, add a line to its header such as “Damage: 1d6 fire per level (maximum 10d6)” or “Damage: none”.'
          : undefined}
      >
        <textarea rows="18" spellcheck="false" data-autofocus bind:value={draft.text}></textarea>
      </Field>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section aria-label="What was read" tabindex="0">
      {#if read}<EntryPage entry={read.shown} narrow />{/if}
    </section>
  </div>
  {#snippet note()}
    <p class="grow soft">
      {read?.attaches ? 'It has the name of a built-in entry, so only its text is used.' : ''}
      {read?.replaces && isRenamed ? 'It replaces another of yours with this name.' : ''}
    </p>
  {/snippet}
</DraftDialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-5);
  }

  section {
    overflow: auto;
    contain: size;
  }
</style>
