<script lang="ts">
  import Pencil from '~icons/lucide/pencil';
  import type { LogEntry } from '#shared/model/log';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { later } from '../../client/later.svelte';
  import { lagging } from '../../client/after-paint.svelte';
  import Button from '../../ui/button.svelte';
  import Popover from '../../ui/popover.svelte';
  import { rewindOn } from '../../ui/rewind.svelte';
  import LogLines from './log-lines.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  /** Few enough that a new line costs little to lay out. */
  const SHOWN = 15;
  const PAGE = 50;
  /** A spell on a whole army writes hundreds. */
  const MOST_LINES = 60;

  let amending = $state(false);
  const log = lagging(() => campaign.log, null);
  const last = $derived(campaign.last);
  const amendable = lagging(() => campaign.amendable, []);
  const newest = $derived(campaign.amendable.at(-1));
  const offersAmend = $derived(amending || amendable().length > 0);
  const recent = $derived(Object.values(log() ?? {}));
  // Any change to the log folds the older pages away, so that they are never stale and never slow play down.
  let older = $derived.by((): { entries: LogEntry[]; more: boolean } => ({ entries: [], more: recent.length > SHOWN }));
  // The oldest go several at a time, since taking one away moves all the others.
  const cut = $derived(recent.at(-SHOWN)?.seq ?? 0);
  const entries = $derived([...older.entries, ...recent.filter(({ seq }) => seq >= cut - (cut % 10))]);
  let unfolded = $state<number>();

  async function readOlder() {
    const before = older;
    const result = await client.attempt('log', { before: entries[0]?.seq ?? 0, limit: PAGE });
    if (!result.ok || older !== before) return;
    older = { entries: [...result.value.toReversed(), ...older.entries], more: result.value.length === PAGE };
  }

  function reroll() {
    const rolled = Object.entries(last?.answers ?? {}).filter(([, { dice }]) => dice);
    client.attempt('amend', { dice: Object.fromEntries(rolled.map(([key]) => [key, null])) });
  }

  useKeys('The fight', [
    { keys: 'm', label: 'Amend the last roll', when: () => newest !== undefined, run: () => (amending = true) },
    { keys: 'Shift+m', label: 'Reroll the last action', when: () => last !== null, run: reroll },
  ]);
</script>

{#snippet amendForm(seq: number | undefined, close: () => void)}
  {#if later.parts && seq !== undefined}<later.parts.AmendForm {campaign} {seq} {close} />{/if}
{/snippet}

<section aria-label="Log">
  <header class="row">
    <h2 class="caption grow">Log</h2>
    {#if last}<Button small variant="quiet" onclick={reroll}>Reroll</Button>{/if}
    {#if offersAmend}
      <Popover label="Amend the last roll" small variant="quiet" keys="m" bind:open={amending}>
        {#snippet trigger()}Amend{/snippet}
        {#snippet children(close)}{@render amendForm(newest, close)}{/snippet}
      </Popover>
    {/if}
  </header>
  <!-- A reversed column stays scrolled to its newest line with no script. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" role="log" aria-label="What has happened" tabindex="0" {@attach rewindOn(log)}>
    <div class="entries">
      {#if older.more}<Button small variant="quiet" onclick={readOlder}>Show earlier</Button>{/if}
      {#each entries as { seq, lines, undone } (seq)}
        <div class={['entry', { undone }]}>
          {const brief = $derived(lines.filter(({ detail }) => !detail).slice(0, MOST_LINES))}
          {const folded = $derived(brief.length < lines.length && unfolded !== seq)}
          {#if amendable().includes(seq)}
            <span class="amend">
              <Popover label="Amend this step" small variant="quiet" icon={Pencil}>
                {#snippet children(close)}{@render amendForm(seq, close)}{/snippet}
              </Popover>
            </span>
          {/if}
          <LogLines lines={folded ? brief : lines} />
          {#if folded}
            <Button small variant="quiet" onclick={() => (unfolded = seq)}>Show all {lines.length} lines</Button>
          {/if}
          {#if undone}<small class="tag faint">Undone</small>{/if}
        </div>
      {:else}
        {#if log()}<p class="faint">
            Every roll and wound is written here. Click a number to see how it came about.
          </p>{/if}
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    background: var(--page);
    contain: strict;

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }
  }

  header {
    flex: none;
    gap: 0;
    height: 2rem;
    padding-inline: var(--space-3) var(--space-2);
  }

  .scroll {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: hidden auto;
    outline-offset: -2px;
  }

  .entries {
    margin-bottom: auto;
    padding: 0 var(--space-1) var(--space-2);
    font-size: 0.8125rem;
    contain: content;
  }

  p {
    padding-inline: var(--space-2);
  }

  .entry {
    padding: var(--space-1) var(--space-2);
    contain: content;
  }

  .entry + .entry {
    border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }

  .entry.undone > :global(div),
  .entry.undone > :global(div > button) {
    --tone: var(--ink-faint);
    color: var(--ink-faint);
    text-decoration: line-through;
  }

  .amend {
    float: right;
    margin: -0.125rem -0.375rem -0.25rem var(--space-1);
  }

  .entry:not(:hover, :focus-within) .amend > :global(button) {
    color: var(--ink-faint);
  }

  .tag {
    font-family: var(--serif);
    font-style: italic;
  }
</style>
