<script lang="ts">
  import { groupBy } from 'es-toolkit';
  import type { Reply } from '#shared/campaign/contract';
  import HandoutTables from './handout-tables.svelte';

  let { name, rules, rulings }: { name: string; rules: Reply<'handout'>; rulings: boolean } = $props();
</script>

<div class="sheet">
  <div class="title">
    <h1>{name}</h1>
    <p>
      <em>
        {rules.length > 0
          ? 'The house rules of this table. Everything else is by the book.'
          : 'This table plays by the book.'}
      </em>
    </p>
  </div>
  <div class="columns">
    {#each Object.entries(groupBy(rules, ({ group }) => group)) as [group, members] (group)}
      <h2>{group}</h2>
      {#each members as { id, title, says, ruling, whom, tables } (id)}
        <h3>
          {title}{#if whom}<em>,{whom}</em>{/if}
        </h3>
        <p class="says">{says}</p>
        {#if rulings && ruling}<p class="ruling"><em>Ruling.</em> {ruling}</p>{/if}
        <HandoutTables {tables} />
      {/each}
    {/each}
  </div>
</div>

<style>
  /* Paper is white and ink is black in either theme. */
  .sheet {
    padding: var(--space-6);
    background: white;
    color: black;
    font: 10pt / 1.45 var(--serif);
    overflow-wrap: break-word;

    @media print {
      padding: 0;
    }
  }

  @page handout {
    margin: 18mm;

    @bottom-center {
      content: counter(page);
      font: 9pt Literata;
    }
  }

  .title {
    margin-bottom: 14pt;
    padding-bottom: 8pt;
    border-bottom: 4px double;
    text-align: center;
  }

  h1 {
    font-size: 24pt;
    text-wrap: balance;
  }

  .columns {
    columns: 2;
    column-gap: 22pt;
    column-rule: 1px solid silver;
  }

  h2 {
    margin-top: 14pt;
    border-bottom: 1px solid;
    font-size: 9pt;
    letter-spacing: 0.09em;
    text-transform: uppercase;
    break-after: avoid;

    &:first-child {
      margin-top: 0;
    }
  }

  h3 {
    margin-top: 8pt;
    font-size: 11pt;
    break-after: avoid;

    em {
      font-weight: 400;
    }
  }

  .says {
    white-space: pre-line;
  }

  .ruling {
    margin-top: 3pt;
    font-size: 8.5pt;
    break-inside: avoid;
  }
</style>
