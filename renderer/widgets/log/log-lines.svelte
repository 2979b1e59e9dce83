<script lang="ts">
  import type { LogLine } from '#shared/model/log';
  import { figure } from '#shared/model/words';
  import { later } from '../../client/later.svelte';
  import DiceText from '../powers/dice-text.svelte';
  import Popover from '../../ui/popover.svelte';

  let { lines }: { lines: readonly LogLine[] } = $props();
</script>

{#each lines as { tone, parts, rule }, index (index)}
  <div class="line" data-tone={tone}>
    {#each parts as part, place (place)}{#if typeof part === 'string'}{#if tone === 'cue'}<DiceText
            text={part}
          />{:else}{part}{/if}{:else}<Popover label="Breakdown" variant="explained">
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
