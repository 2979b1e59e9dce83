<script lang="ts">
  import { groupBy, partition } from 'es-toolkit';
  import type { PrintedTable } from '#shared/house-rules/handout';

  let { tables }: { tables: PrintedTable[] } = $props();

  const [figures, rolled] = $derived(partition(tables, ({ headings }) => headings !== undefined));
  /** Rows of figures under the same headings make one table. */
  const grids = $derived(Object.values(groupBy(figures, ({ headings }) => `${headings}`)));
</script>

{#each grids as grid, index (index)}
  {const { caption, headings = [], rows } = $derived(grid[0] as PrintedTable)}
  {#if grid.length === 1}
    <p>
      <em>{caption}.</em>
      {#each headings as heading, at (at)}<span>{heading}: <b>{rows[0]?.[at]}</b></span><wbr />{/each}
    </p>
  {:else}
    <table class="grid">
      <thead>
        <tr>
          <td></td>{#each headings as heading, at (at)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each grid as { caption, rows }, row (row)}
          <tr>
            <th scope="row">{caption}</th>{#each rows[0] ?? [] as cell, at (at)}<td>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/each}
{#each rolled as { caption, rows }, index (index)}
  <table class="rolled">
    <caption>{caption}</caption>
    <tbody>
      {#each rows as [range, result, words], row (row)}
        <tr><th scope="row">{range}</th><td><strong>{result}.</strong> {words}</td></tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  p,
  table {
    margin-top: 3pt;
    font-size: 8.5pt;
  }

  span {
    margin-right: 0.9em;
    white-space: nowrap;
  }

  caption {
    font-style: italic;
    text-align: left;
  }

  tbody tr {
    border-color: silver;
    break-inside: avoid;
  }

  th,
  td {
    padding: 2pt 5pt 2pt 0;
    vertical-align: baseline;
  }

  .rolled th {
    width: 3em;
    white-space: nowrap;
  }

  .grid {
    line-height: 1.2;
    break-inside: avoid;

    thead > tr > * {
      border-bottom: 1px solid;
      color: inherit;
      font: 600 7.5pt / 1.2 var(--serif);
      letter-spacing: 0;
      text-transform: none;
      vertical-align: bottom;
    }

    thead th,
    td {
      padding-inline: 2pt;
      text-align: center;
    }
  }
</style>
