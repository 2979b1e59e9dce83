<script lang="ts">
  import type { LogLine } from '#shared/model/log';
  import { figure } from '#shared/model/words';
  import { later } from '../app/later.svelte';
  import DiceText from '../powers/dice-text.svelte';
  import Popover from '../ui/popover.svelte';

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
    {#if rule}<small class="house">{rule}</small>{/if}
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

  [data-tone='harm'],
  [data-tone='death'] {
    color: var(--harm);
  }

  [data-tone='death'] {
    font-weight: 620;
  }

  [data-tone='heal'] {
    color: var(--heal);
  }

  [data-tone='cue'] {
    color: var(--ink);
    font-family: var(--serif);
    font-style: italic;
  }
</style>
