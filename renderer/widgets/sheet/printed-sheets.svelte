<script lang="ts">
  import type { CreatureView } from '#shared/views/creature-view';
  import PrintedSheet from './printed-sheet.svelte';

  let { creatures, ondone }: { creatures: CreatureView[]; ondone: () => void } = $props();

  /** On paper the sheets stand in for the whole app, so they leave its scrolling frame. */
  function printAlone(element: HTMLElement) {
    document.body.append(element);
    window.print();
    return () => element.remove();
  }
</script>

<svelte:window onafterprint={ondone} />

<div class="printed-sheets" {@attach printAlone}>
  {#each creatures as creature (creature.id)}<PrintedSheet {creature} />{/each}
</div>

<style>
  div {
    display: none;
  }

  @page {
    margin: 16mm;
  }

  @media print {
    div {
      display: block;
    }

    :global(:root:has(.printed-sheets)),
    :global(body:has(.printed-sheets)) {
      --ink: black;
      --ink-soft: #333;
      --ink-faint: #444;
      --line: #bbb;
      --line-strong: black;
      height: auto;
      overflow: visible;
      background: white;
      color-scheme: light;
    }

    :global(body:has(.printed-sheets) > :not(.printed-sheets)) {
      display: none !important;
    }
  }
</style>
