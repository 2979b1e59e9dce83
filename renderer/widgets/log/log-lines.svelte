<script lang="ts">
  import type { ListedEntry } from '#shared/model/entry';
  import type { LogLine } from '#shared/model/log';
  import { figure } from '#shared/model/words';
  import { later } from '../../client/later.svelte';
  import EntryText from '../reference/entry-text.svelte';
  import Popover from '../../ui/popover.svelte';

  let { lines }: { lines: readonly LogLine[] } = $props();

  /** Each line names a roll, and a link on all of those would hide the rest. */
  const allows = ({ kind, id }: ListedEntry) =>
    !['rules', 'races', 'classes', 'types'].includes(kind) &&
    !['saving-throw', 'initiative', 'unarmed-attack'].includes(id);
</script>

{#each lines as { tone, parts, rule }, index (index)}
  <div class="line" data-tone={tone}>
    {#each parts as part, place (place)}{#if typeof part === 'string'}<EntryText
          text={part}
          terse
          {allows}
          dice={tone === 'cue'}
        />{:else}<Popover label="Breakdown" variant="explained">
          {#snippet trigger()}<b>{figure(part.total)}</b>{/snippet}{#if later.parts}<later.parts.Breakdown
              breakdown={part}
            />{/if}
        </Popover>{/if}{/each}
    {#if rule && rule !== lines[index - 1]?.rule}<small class="house">{rule}</small>{/if}
  </div>
{/each}

<style>
  .line {
    color: var(--ink-soft);
    overflow-wrap: anywhere;
  }

  /* Most lines name a monster, so its link shows only when it is pointed at. */
  .line :global([role='link'][data-entry-kind='monsters']:not(:hover)) {
    text-decoration: none;
  }

  [data-tone='turn'] {
    color: var(--ink);
    font-family: var(--serif);
    font-weight: 600;
  }

  /* Only the amount and a rule in the margin take the colour, so that a death stands out among wounds. */
  [data-tone='harm'],
  [data-tone='death'],
  [data-tone='heal'] {
    --tone: var(--harm);
    margin-left: -0.4375rem;
    padding-left: calc(0.4375rem - 2px);
    border-left: 2px solid var(--tone);
    color: var(--ink);

    b {
      color: var(--tone);
    }
  }

  [data-tone='heal'] {
    --tone: var(--heal);
  }

  [data-tone='death'] {
    color: var(--harm);
    font-weight: 620;
  }

  small {
    display: inline-block;
    font-family: var(--sans);
    font-style: normal;
  }

  [data-tone='cue'] {
    color: var(--ink);
    font-family: var(--serif);
    font-style: italic;
  }
</style>
