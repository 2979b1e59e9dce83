<script lang="ts">
  import { LARGEST_TABLE, rangeText, readTable, tableFlaws } from '#shared/formula/table-text';
  import { diceText } from '#shared/model/holdings';
  import type { RollTable } from '#shared/model/roll-table';
  import { grouped, plural } from '#shared/model/words';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';

  interface Props {
    example?: string;
    /** If it gives false, the dialog stays open. */
    onpaste: (table: RollTable) => unknown;
    onclose: () => unknown;
  }

  let { example = '1-3 Bruised\n4 Cracked ribs: it hurts to breathe', onpaste, onclose }: Props = $props();
  let text = $state('');
  const read = $derived(readTable(text));
  const tooLarge = $derived(Math.max(read.rows.length, read.die) > LARGEST_TABLE);

  async function use() {
    if ((await onpaste(read)) !== false) onclose();
  }
</script>

<Dialog title="Paste a table" width="40rem" {onclose} onsubmit={use}>
  <Field label="Rows" hint="From a document or a spreadsheet: the roll, the result, and then any words about it.">
    <textarea rows="7" bind:value={text} placeholder={example}></textarea>
  </Field>
  {#if tooLarge}
    <p class="harm" role="alert">
      That reads as {plural(read.rows.length, 'row')} on a {diceText(read)}. A table has at most {grouped(
        LARGEST_TABLE,
      )} rows, and its die as many sides.
    </p>
  {:else if read.rows.length > 0}
    <section aria-label="As read">
      <h3 class="caption">{plural(read.rows.length, 'row')} on a {diceText(read)}</h3>
      {#each tableFlaws(read.die, read.rows, read.count) as flaw (flaw)}<p class="harm">{flaw}</p>{/each}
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
