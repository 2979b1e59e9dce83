<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { CampaignView } from '#shared/views/dm-view';
  import Page from '../ui/page.svelte';
  import { Notes } from './notes.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const notes = new Notes(untrack(() => campaign.id));

  // An undo or a redo may have changed the text.
  $effect(() => {
    void campaign.log;
    untrack(() => notes.load());
  });
  onDestroy(() => notes.save());
</script>

<Page title="Journal" subtitle="For your eyes only">
  {#snippet actions()}
    {#if notes.text}<small class="faint">{notes.unsaved ? 'Writing…' : 'Saved'}</small>{/if}
  {/snippet}
  {#if notes.text !== null}
    <textarea
      aria-label="Notes"
      placeholder="What happened tonight? Names, debts, promises, loose threads. It saves as you write."
      value={notes.text}
      oninput={(event) => notes.type(event.currentTarget.value)}
      onblur={() => notes.save()}></textarea>
  {/if}
</Page>

<style>
  textarea {
    flex: 1;
    padding: var(--space-6) max(var(--space-5), 50% - 21rem);
    border-color: var(--line);
    border-radius: var(--radius-lg);
    background: var(--panel);
    font: var(--text-lg) / 1.7 var(--serif);
    resize: none;

    &:focus-visible {
      outline: 1px solid var(--line-strong);
    }
  }
</style>
