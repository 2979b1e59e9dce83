<script lang="ts">
  import type { ListedEntry } from '#shared/model/entry';
  import EntryText from './entry-text.svelte';
  import { blocksIn, splitAtItalics } from './prose';

  /** `name` is the entry's own, which does not link to itself. */
  let { text, name }: { text: string; name: string } = $props();

  const allows = (entry: ListedEntry) => entry.name !== name;
</script>

{#snippet words(text: string)}
  {#each splitAtItalics(text) as part, index (index)}{#if index % 2 === 0}<EntryText
        text={part}
        {allows}
        dice
      />{:else}<i><EntryText text={part} list="spells" /></i>{/if}{/each}
{/snippet}

<div class="prose">
  {#each blocksIn(text) as block, index (index)}
    {#if block.kind === 'paragraph'}
      <p>
        {#if block.head}<b>{block.head}.</b>{/if}
        {@render words(block.text)}
      </p>
    {:else if block.kind === 'list'}
      <ul>
        {#each block.items as item, place (place)}<li>{@render words(item)}</li>{/each}
      </ul>
    {:else}
      <table>
        <thead>
          <tr>
            {#each block.rows[0] ?? [] as cell, column (column)}
              <svelte:element this={cell.trim() ? 'th' : 'td'}>{cell}</svelte:element>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each block.rows.slice(1) as row, place (place)}
            <tr>
              {#each row as cell, column (column)}<td class={{ short: cell.length < 9 }}>
                  {@render words(cell)}
                </td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/each}
</div>

<style>
  .prose {
    max-width: none;
    font-size: inherit;
    overflow-wrap: break-word;

    > * + * {
      margin-top: 0.7em;
    }

    :global(button) {
      font: inherit;
    }
  }

  ul {
    padding-left: 1.2em;
  }

  table {
    border-bottom: 1px solid var(--line-strong);
    font: 0.88em / 1.35 var(--sans);
  }

  th,
  td {
    padding: 0.25em 0.45em;
    vertical-align: baseline;
  }

  thead th {
    letter-spacing: 0.03em;
  }

  tbody tr {
    border: 0;

    &:nth-child(even) {
      background: var(--hover);
    }
  }

  .short {
    white-space: nowrap;
  }
</style>
