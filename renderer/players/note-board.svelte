<script lang="ts">
  import type { PlayersView } from '#shared/views/players-view';
  import NoteText from '../widgets/journal/note-text.svelte';

  type Note = Extract<PlayersView['curtain'], { kind: 'note' }>;
  let { note, view }: { note: Note; view: PlayersView } = $props();

  let page = $state<HTMLElement>();

  /** Nobody can scroll a TV, so the type shrinks until the whole note fits. */
  $effect(() => {
    if (!page || !(note.text + note.title)) return;
    for (let size = 1.6; size > 0.5; size -= 0.1) {
      page.style.setProperty('--text-lg', `${size}em`);
      if (page.scrollHeight <= page.clientHeight) break;
    }
  });
</script>

<section bind:this={page} aria-label="Note">
  {#if note.title}<h2>{note.title}</h2>{/if}
  <NoteText text={note.text}>
    {#snippet picture(name)}
      {const url = $derived(view.pictures[note.pictures[name] ?? ''])}
      {#if url}<img src={url} alt="Shown by the DM" />{/if}
    {/snippet}
  </NoteText>
</section>

<style>
  section {
    --space-3: 0.6em;
    --space-4: 0.9em;
    display: grid;
    align-content: safe center;
    padding-inline: 3em;
    overflow: hidden;

    :global(.prose) {
      max-width: none;
    }
  }

  img {
    display: block;
    width: 100%;
    height: 9em;
    object-fit: contain;
  }

  h2 {
    margin-bottom: 0.4em;
    font-size: 2.2em;
  }
</style>
