<script lang="ts" generics="Cell">
  import type { Snippet } from 'svelte';
  import { sizes } from '#shared/model/vocabulary';

  interface Props {
    legend: string;
    /** From Fine to Colossal. */
    cells: Cell[];
    onchange: (cells: Cell[]) => unknown;
    field: Snippet<[label: string, cell: Cell, set: (cell: Cell) => void]>;
  }

  let { legend, cells, onchange, field }: Props = $props();
</script>

<div role="group" aria-label={legend}>
  <small class="soft">{legend}</small>
  <div class="row wrap">
    {#each cells as cell, index (index)}
      {@render field(sizes[index] ?? '', cell, (next) => onchange(cells.with(index, next)))}
    {/each}
  </div>
</div>
