<script lang="ts">
  import { LARGEST_TABLE, rangeText, readTable, tableFlaws } from '#shared/formula/table-text';
  import type { RollTable } from '#shared/model/roll-table';
  import { grouped, plural } from '#shared/model/words';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';

  let { onpaste, onclose }: { onpaste: (table: RollTable) => unknown; onclose: () => unknown } = $props();
  const example = '1-3 Bruised\n4 Cracked ribs: it hurts to breathe';
  let text = $state('');
  const read = $derived(readTable(text));
  const tooLarge = $derived(Math.max(read.rows.length, read.die) > LARGEST_TABLE);

  function use() {
    onpaste(read);
    onclose();
  }
</script>

<Dialog title="Paste a table" width="40rem" {onclose} onsubmit={use}>
  <Field label="Rows" hint="From a document or a spreadsheet: the roll, the result, and then any words about it.">
    <textarea rows="7" bind:value={text} placeholder={example}></textarea>
  </Field>
  {#if tooLarge}
    <p class="harm" role="alert">
      That reads as {plural(read.rows.length, 'row')} on a d{read.die}. A table has at most {grouped(LARGEST_TABLE)} rows,
      and its die as many sides.
    </p>
  {:else if read.rows.length > 0}
    <section aria-label="As read">
      <h3 class="caption">{plural(read.rows.length, 'row')} on a d{read.die}</h3>
      {#each tableFlaws(read.die, read.rows) as flaw (flaw)}<p class="harm">{flaw}</p>{/each}
      <table>
        <tbody>
          {#each read.rows as row, index (index)}
            <tr>
              <td>{rangeText(row)}</td><th scope="row" class="name">{row.title}</th><td class="soft">{row.text}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
  {#snippet footer()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={read.rows.length === 0 || tooLarge}>Use these rows</Button>
  {/snippet}
</Dialog>
