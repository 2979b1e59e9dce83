<script lang="ts">
  import type { Sheet } from '#shared/model/sheet';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';

  interface Props {
    /** The sheet as it was when its totals last agreed with the rest of it. */
    before: Sheet;
    /** Absent while the form has a problem. */
    edited: Sheet | undefined;
    /** With the changes made, or as it is if the DM keeps the totals. */
    onsettle: (sheet: Sheet) => void;
  }

  let { before, edited, onsettle }: Props = $props();

  const offer = new Asked('followUps', () => edited && { before, edited });
</script>

{#if edited && offer.value?.changes.length}
  {const typed = $derived(edited)}
  <div class="row" role="group" aria-label="Changes that follow">
    <p class="grow">
      <b>These would follow:</b>
      {#each offer.value.changes as { label, from, to } (label)}
        <span>{label} <span class="soft">{from} →</span> <b>{to}</b></span>
      {/each}
    </p>
    <Button small variant="quiet" onclick={() => onsettle(typed)}>Keep the totals</Button>
    <Button small onclick={() => offer.fresh && onsettle(offer.fresh.sheet)}>Make these changes</Button>
  </div>
{/if}

<style>
  div {
    grid-column: 1 / -1;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-size: var(--text-sm);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
  }
</style>
