<script lang="ts">
  import { range } from 'es-toolkit';
  import { readSpellRows, type SpellRows } from '#shared/import/spell-rows';

  interface Props {
    label: string;
    rows: SpellRows;
    /** How many levels the class has. */
    levels: number;
    onchange: (rows: SpellRows) => unknown;
  }

  let { label, rows, levels, onchange }: Props = $props();

  const SPELL_LEVELS = range(10);
  const shown = $derived(range(Math.max(levels, rows.length)));

  /** Empty rows at the end are left out, since the last row holds for every later level. */
  function put(top: number, left: number, cells: SpellRows) {
    const all = range(Math.max(rows.length, top + cells.length)).map((row) =>
      SPELL_LEVELS.map((column) => {
        const typed = cells[row - top]?.[column - left];
        return typed === undefined ? (rows[row]?.[column] ?? null) : typed;
      }),
    );
    onchange(all.slice(0, all.findLastIndex((row) => row.some((cell) => cell !== null)) + 1));
  }

  function paste(event: ClipboardEvent, row: number, column: number) {
    const cells = readSpellRows(event.clipboardData?.getData('text') ?? '');
    if (cells.length === 0) return;
    event.preventDefault();
    put(row, column, cells);
  }

  function type({ value }: HTMLInputElement, row: number, column: number) {
    put(row, column, [[/^\d/.test(value) ? parseInt(value) : null]]);
  }
</script>

<table>
  <caption class="caption">{label}</caption>
  <thead>
    <tr>
      <th scope="col">Level</th>
      {#each SPELL_LEVELS as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as row (row)}
      <tr>
        <th scope="row">{row + 1}</th>
        {#each SPELL_LEVELS as column (column)}
          <td>
            <input
              aria-label="{label} at level {row + 1}, spell level {column}"
              inputmode="numeric"
              maxlength="2"
              placeholder={`${(row >= rows.length ? rows.at(-1)?.[column] : null) ?? '–'}`}
              value={rows[row]?.[column] ?? ''}
              onfocus={({ currentTarget }) => currentTarget.select()}
              oninput={({ currentTarget }) => type(currentTarget, row, column)}
              onblur={({ currentTarget }) => (currentTarget.value = `${rows[row]?.[column] ?? ''}`)}
              onpaste={(event) => paste(event, row, column)}
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: auto;
  }

  caption {
    text-align: left;
  }

  th,
  td {
    position: static;
    height: auto;
    padding: 1px;
    border: 0;
    text-align: center;
  }

  input {
    width: 1.75rem;
    height: 1.4rem;
    min-height: 0;
    padding: 0;
    text-align: center;
  }
</style>
