<script lang="ts">
  import Link from '~icons/lucide/link';
  import Trash from '~icons/lucide/trash-2';
  import { tick, untrack } from 'svelte';
  import type { DocumentValue } from '#shared/model/documents';
  import { linkTo, resolver, tiesOf, withPresentNames } from '#shared/model/links';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { EditedDocument } from '../../client/edited-document.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import Button from '../../ui/button.svelte';
  import Picker from '../../ui/picker.svelte';
  import Popover from '../../ui/popover.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import TitleField from '../../ui/title-field.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { linkTargets, type LinkTarget } from '../../widgets/journal/link-targets';
  import Recap from './recap.svelte';

  type Note = DocumentValue<'note'>;

  /** `listed` is the note as the list has it. One that is not `stored` yet becomes so with the first words. */
  const props: { campaign: CampaignView; id: string; listed: Note; stored: boolean; isNew: boolean } = $props();

  const { id, listed, stored } = untrack(() => ({ ...props }));
  let targets = $state.raw<LinkTarget[] | null>(null);
  const targetsRead = untrack(() => linkTargets(props.campaign)).then((found) => (targets = found));
  const edited = new EditedDocument<Note>({
    kind: 'note',
    id,
    async read() {
      const result = await client.attempt('document', { kind: 'note', id });
      const read = result.ok ? ((result.value as Note | null) ?? (stored ? null : listed)) : null;
      return read?.links ? withPresentNames(read, await targetsRead) : read;
    },
    write: (note) => ({
      type: 'note.save',
      id,
      ...note,
      title: note.title.trim() || 'Notes',
      links: tiesOf(note, targets ?? []),
    }),
    onresume: () => (writing = true),
  });
  const note = $derived(edited.value);

  const placeholder =
    'What happened tonight? Names, debts, promises, loose threads. It saves as you write.\n\n# Heading, **bold**, - a list, [[a name]] for a link.';
  const modes = [
    { value: false, label: 'Read' },
    { value: true, label: 'Write' },
  ];
  let writing = $state(!listed.text);
  let field = $state<HTMLTextAreaElement>();

  async function write() {
    writing = true;
    await tick();
    field?.focus();
  }

  async function read() {
    await edited.save();
    writing = false;
  }

  function link(target: LinkTarget) {
    if (!field) return;
    field.setRangeText(linkTo(target), field.selectionStart, field.selectionEnd, 'end');
    edited.type({ text: field.value, links: [...(note?.links ?? []), { name: target.label, id: target.id }] });
    void write();
  }

  async function remove() {
    await edited.save();
    if (await client.run({ type: 'document.delete', kind: 'note', id }))
      toast('The note is deleted. Undo brings it back.');
  }

  useKeys('Journal', [{ keys: 'e', label: 'Write in the note', run: write }]);
</script>

{#if note}
  <section class="stack framed" aria-label="Note" onfocusout={() => edited.save()}>
    <TitleField
      label="Title"
      fresh={props.isNew}
      value={note.title}
      onchange={(title) => edited.type({ title })}
      onenter={write}
    />
    <div class="row wrap tools">
      <Segmented label="Read or write" hideLabel options={modes} bind:value={writing} />
      {#if writing}
        <Popover label="Link to something" icon={Link} variant="quiet">
          {#snippet trigger()}Link{/snippet}
          {#snippet children(close)}
            <Picker
              label="A character, monster, encounter or note"
              items={targets ?? []}
              loading={!targets}
              text={({ label }) => label}
              detail={({ kind }) => kind}
              onpick={(target) => {
                close();
                link(target);
              }}
              --list-height="14rem"
            />
          {/snippet}
        </Popover>
      {/if}
      <small class="faint grow end">{edited.unsaved ? 'Writing…' : props.stored ? 'Saved' : ''}</small>
      {#if props.stored}<Button variant="quiet" icon={Trash} label="Delete the note" onclick={remove} />{/if}
    </div>
    {#if writing}
      <textarea
        aria-label="Notes"
        {placeholder}
        maxlength="1000000"
        bind:this={field}
        onkeydown={({ key }) => key === 'Escape' && read()}
        value={note.text}
        oninput={({ currentTarget }) => edited.type({ text: currentTarget.value })}></textarea>
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <div class="text" role="document" tabindex="0">
        {#await import('../../widgets/journal/note-text.svelte') then { default: NoteText }}<NoteText
            text={note.text}
            resolve={resolver(note.links, targets ?? [])}
          />{/await}
      </div>
    {/if}
  </section>
  <Recap
    campaign={props.campaign}
    night={note.night}
    onchange={(night, settled) => edited[settled ? 'change' : 'type']({ night })}
  />
{/if}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .tools {
    padding: 0 var(--space-2) var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  textarea,
  .text {
    flex: 1;
    min-height: 0;
    padding: var(--space-2);
    overflow: auto;

    &:focus-visible {
      outline: 1px solid var(--line-strong);
    }
  }

  textarea {
    border-color: transparent;
    background: none;
    font: var(--text-lg) / 1.6 var(--serif);
    resize: none;
  }
</style>
