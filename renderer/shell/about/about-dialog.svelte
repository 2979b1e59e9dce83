<script lang="ts">
  import codeLicense from '../../../LICENSE?raw';
  import noticeFile from '../../../NOTICE.md?raw';
  import { version } from '../../../package.json';
  import NoteText from '../../widgets/journal/note-text.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import mark from '../../ui/mark.svg';
  import Segmented from '../../ui/segmented.svelte';
  import { loadGameLicense } from './game-license';

  let { onclose }: { onclose: () => void } = $props();

  const parts = [
    { value: 'notices', label: 'Notices' },
    { value: 'game', label: 'Open Game License' },
    { value: 'code', label: 'MIT licence' },
  ];
  let part = $state('notices');

  // The file's title, its links to other files and its line breaks are for the repository.
  const notices = noticeFile
    .replace(/^# .*/, '')
    .replace(/\[(.+?)\]\(.+?\)/g, '$1')
    .replace(/(?<=\S)\r?\n *(?=[^\s-])/g, ' ')
    .replace(/^#/gm, '');
  const gameLicense = loadGameLicense();
</script>

{#snippet plain(text: string)}
  {#each text.split(/\n\s*\n/) as paragraph, index (index)}<p class="prose">{paragraph}</p>{/each}
{/snippet}

<Dialog title="About Rule Zero" width="42rem" {onclose}>
  <div class="title row">
    <img src={mark} alt="" />
    <div>
      <p class="name">Version {version}</p>
      <p class="soft">Run 3.5 by your own table’s rules.</p>
    </div>
  </div>
  <div class="row"><Segmented label="Show" hideLabel options={parts} bind:value={part} /></div>
  {#key part}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="text stack" aria-label={parts.find(({ value }) => value === part)?.label} tabindex="0">
      {#if part === 'notices'}
        <NoteText text={notices} resolve={() => undefined} />
      {:else if part === 'code'}
        {@render plain(codeLicense)}
      {:else}
        {#await gameLicense then text}
          {@render plain(text ?? 'The text is not in this copy.')}
        {/await}
      {/if}
    </section>
  {/key}
  {#await gameLicense then text}
    {#if text === null}
      <p class="soft">
        This copy was built from the source without the text of the Open Game License. It is yours to use, but add the
        text before you pass it on: the manual’s page on packaging says how.
      </p>
    {/if}
  {/await}
</Dialog>

<style>
  .title {
    gap: var(--space-4);
  }

  img {
    width: 3rem;
  }

  .text {
    height: 24rem;
    min-height: 6rem;
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
    overflow: auto;
    align-content: start;
  }
</style>
