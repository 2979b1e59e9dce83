<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import Link from '~icons/lucide/link';
  import Trash from '~icons/lucide/trash-2';
  import { tick, untrack } from 'svelte';
  import type { DocumentValue } from '#shared/model/documents';
  import { embedPattern, linkTo, resolver, tiesOf, withPresentNames } from '#shared/model/links';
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
  import { scalePicture, SCREEN_SIZE } from '../../widgets/pictures/pictures';
  import NotePicture from './note-picture.svelte';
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
    'What happened tonight? Names, debts, promises, loose threads. It saves as you write.\n\n# Heading, **bold**, - a list, [[a name]] for a link. Paste or drop a picture.';
  const modes = [
    { value: false, label: 'Read' },
    { value: true, label: 'Write' },
  ];
  const MOST_SHOWN = 2500;
  let page = $state<HTMLElement>();
  const selectedText = () => (page?.contains(getSelection()?.anchorNode ?? null) ? `${getSelection()}` : '');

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
    const words = target.kind === 'Picture' ? `!${linkTo(target)}\n` : linkTo(target);
    field.setRangeText(words, field.selectionStart, field.selectionEnd, 'end');
    edited.type({ text: field.value, links: [...(note?.links ?? []), { name: target.label, id: target.id }] });
    void write();
  }

  /** A pasted picture is always called “image”, and a note tells its pictures apart by name. */
  function freeName(name: string): string {
    const stem = name === 'image' ? `${note?.title.slice(0, 180)} picture` : name.slice(0, 190);
    const taken = new Set(targets?.map(({ label }) => label.toLowerCase()));
    for (let copy = 1; ; copy++) {
      const free = copy > 1 ? `${stem} ${copy}` : stem;
      if (!taken.has(free.toLowerCase())) return free;
    }
  }

  async function takePictures(event: Event, transfer: DataTransfer | null) {
    const files = [...(transfer?.files ?? [])].filter(({ type }) => type.startsWith('image/'));
    // A word processor copies a picture of the words along with them.
    if (files.length === 0 || (event.type === 'paste' && transfer?.getData('text/plain'))) return;
    event.preventDefault();
    const wasReading = !writing;
    await write();
    if (wasReading) field?.setRangeText(field.value ? '\n\n' : '', field.value.length, field.value.length, 'end');
    const { pictureId } = await import('#shared/model/picture-id');
    for (const file of files) {
      const scaled = await scalePicture(file, SCREEN_SIZE.width, SCREEN_SIZE.height);
      if (!scaled || !(await client.run({ type: 'picture.save', url: scaled.url, name: freeName(scaled.name) })))
        continue;
      targets = await linkTargets(props.campaign);
      const target = targets.find(({ subject }) => subject === pictureId(scaled.url));
      if (target) link(target);
    }
    if (wasReading) await read();
  }

  const curtain = $derived(props.campaign.curtain);
  const isShown = $derived(
    curtain?.kind === 'note' && [note?.title, ''].includes(curtain.title) && !!note?.text.includes(curtain.text),
  );
  const pictureNamed = (name: string) =>
    resolver(note?.links, targets?.filter(({ kind }) => kind === 'Picture') ?? [])(name);

  /**
   * Shows the passage that is selected, or else the whole note. Taking it down leaves the screen blank. It has no key,
   * since a stray letter must not give a note away.
   */
  function show() {
    if (!note) return;
    const passage = writing && field ? field.value.slice(field.selectionStart, field.selectionEnd) : selectedText();
    if (isShown && [curtain?.kind === 'note' && curtain.text, ''].includes(passage))
      return client.run({ type: 'campaign.curtain', curtain: { kind: 'blank' } });
    const text = passage || note.text;
    if (text.length > MOST_SHOWN)
      return toast('That is too long to read on their screen. Select a passage, and show that.', { tone: 'problem' });
    const names = Array.from(text.matchAll(embedPattern), ([, name = '']) => name.trim());
    const pictures = Object.fromEntries(
      names.flatMap((name) => {
        const found = pictureNamed(name);
        return found ? [[name, found.subject]] : [];
      }),
    );
    return client.run({
      type: 'campaign.curtain',
      curtain: { kind: 'note', title: passage ? '' : note.title, text, pictures },
    });
  }

  async function remove() {
    await edited.save();
    if (await client.run({ type: 'document.delete', kind: 'note', id }))
      toast('The note is deleted. Undo brings it back.');
  }

  useKeys('Journal', [{ keys: 'e', label: 'Write in the note', run: write }]);
</script>

<svelte:document
  onpaste={(event) => takePictures(event, event.clipboardData)}
  ondrop={(event) => takePictures(event, event.dataTransfer)}
/>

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
              label="A character, monster, encounter, note or picture"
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
      <Button
        variant="quiet"
        icon={Eye}
        aria-pressed={isShown}
        onmousedown={(event) => event.preventDefault()}
        onclick={show}
      >
        {isShown ? 'Showing' : 'Show'}
      </Button>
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
      <div bind:this={page} class="text" role="document" tabindex="0">
        {#await import('../../widgets/journal/note-text.svelte') then { default: NoteText }}<NoteText
            text={note.text}
            resolve={resolver(note.links, targets ?? [])}
          >
            {#snippet picture(name)}
              {const found = $derived(pictureNamed(name))}
              {#if found}<NotePicture id={found.subject} {name} />{:else}<span class="faint">
                  No picture is named “{name}”.
                </span>{/if}
            {/snippet}
          </NoteText>{/await}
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
