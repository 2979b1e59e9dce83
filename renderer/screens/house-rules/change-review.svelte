<script lang="ts">
  import { partition } from 'es-toolkit';
  import type { LogLine } from '#shared/model/log';
  import { lineText, plural } from '#shared/model/words';
  import Affected from './affected.svelte';
  import type { Asked } from '../../client/asked.svelte';

  /** `brief` leaves out all but a refusal and the warnings. */
  let { preview, brief }: { preview: Asked<'preview'>; brief?: boolean } = $props();

  const MOST_SHOWN = 3;
  const [routine, notable] = $derived(partition(preview.value?.lines ?? [], ({ tone }) => tone === 'plain'));
</script>

{#snippet list(lines: LogLine[])}
  <ul class="plain-list">
    {#each lines as line, index (index)}<li class={line.tone}>{lineText(line)}</li>{/each}
  </ul>
{/snippet}

<div class="stack" aria-live="polite">
  {#if preview.refusal}
    <p class="harm">{preview.refusal}</p>
  {:else if preview.value}
    {#if notable.length > 0}{@render list(notable)}{/if}
    <div class="stack" hidden={brief}>
      {#if routine.length > MOST_SHOWN}
        <details><summary>Changes to {plural(routine.length, 'rule')}</summary>{@render list(routine)}</details>
      {:else if routine.length > 0}
        {@render list(routine)}
      {/if}
      {#if preview.value.creatures.length > 0}
        <Affected creatures={preview.value.creatures} />
      {:else}
        <p class="faint">Nobody’s numbers would change.</p>
      {/if}
    </div>
  {/if}
</div>

<style>
  div {
    gap: var(--space-2);
  }

  li + li {
    margin-top: var(--space-1);
  }

  .plain {
    color: var(--ink-soft);
  }

  .death {
    color: var(--harm);
    font-weight: 600;
  }
</style>
