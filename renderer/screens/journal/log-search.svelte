<script lang="ts">
  import { delay } from 'es-toolkit';
  import type { Reply } from '#shared/campaign/contract';
  import { formatDate } from '#shared/model/time';
  import { plural } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import { nightOf, nightText } from './nights';

  const BATCH = 100;
  const TYPING_MS = 120;

  let { campaign, words }: { campaign: CampaignView; words: string } = $props();

  let lines = $state.raw<Reply<'searchLog'>['lines']>([]);
  let wanted = $state(BATCH);
  let searching = $state(true);
  /** Where the search has got to, and null at the log's start. */
  let before = $state<number | null>();
  let live = true;

  async function search() {
    searching = true;
    while (live && before !== null && lines.length < wanted) {
      const page = await client.attempt('searchLog', { words, before });
      if (!page.ok) break;
      lines = lines.concat(page.value.lines);
      before = page.value.before;
    }
    searching = false;
  }

  $effect(() => {
    void delay(TYPING_MS).then(search);
    return () => (live = false);
  });

  const shown = $derived(lines.slice(0, wanted));
  const more = $derived(before !== null || lines.length > wanted);
</script>

<p class="faint" role="status">
  {searching ? 'Searching…' : `${more ? 'The latest ' : ''}${plural(shown.length, 'line')}`}
</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<ul class="plain-list" aria-label="In the log" tabindex="0">
  {#each shown as { text, at, playedAt }, index (index)}
    <li>
      <p>{text}</p>
      <small class="faint">{formatDate(at, campaign.calendar)} · {nightText(nightOf(playedAt))}</small>
    </li>
  {/each}
</ul>
{#if more && !searching}
  <div>
    <Button
      onclick={() => {
        wanted += BATCH;
        search();
      }}
    >
      Look further back
    </Button>
  </div>
{/if}

<style>
  ul {
    margin-block: var(--space-2);
  }

  li {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
