<script lang="ts">
  import type { Snippet } from 'svelte';
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import type { Names } from '#shared/formula/names';
  import { tableFlaws } from '#shared/formula/table-text';
  import type { TableRow } from '#shared/model/roll-table';
  import { plural } from '#shared/model/words';
  import OutcomeList from '../powers/outcome-list.svelte';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { patched, withItem } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';

  interface Props {
    die: number;
    count?: number;
    holds?: Snippet<[index: number]>;
    rows: TableRow[];
    keys: Record<string, string>;
    names?: Names;
    onchange: (rows: TableRow[]) => unknown;
  }

  let { die, count, rows, keys, names, holds, onchange }: Props = $props();
  let opened = $state<number | null>(null);

  function add() {
    const next = Math.max(0, ...rows.map(({ to }) => to)) + 1;
    onchange([...rows, { from: next, to: next, title: 'New row' }]);
  }
</script>

<table class={{ holding: holds }}>
  <thead>
    <tr><th>From</th><th>To</th><th>Result</th><th>In words</th><th colspan="2">{holds ? 'Holds' : 'Effects'}</th></tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      {const set = (fields: Partial<TableRow>) => onchange(withItem(rows, index, patched(row, fields)))}
      {const effects = $derived((row.outcomes?.length ?? 0) + (row.key ? 1 : 0))}
      <tr>
        <td>
          <NumberField
            label="Row {index + 1}: from"
            hideLabel
            --width="3rem"
            value={row.from}
            onchange={(from) => from !== null && set({ from, to: Math.max(from, row.to) })}
          />
        </td>
        <td>
          <NumberField
            label="Row {index + 1}: to"
            hideLabel
            --width="3rem"
            value={row.to}
            onchange={(to) => to !== null && set({ to, from: Math.min(to, row.from) })}
          />
        </td>
        <td class="title">
          <input
            aria-label="Row {index + 1}: result"
            value={row.title}
            maxlength="200"
            oninput={(event) => set({ title: event.currentTarget.value })}
          />
        </td>
        <td class="text">
          <input
            aria-label="Row {index + 1}: in words"
            title={row.text}
            value={row.text}
            maxlength="2000"
            oninput={(event) => set({ text: event.currentTarget.value || undefined })}
          />
        </td>
        <td>
          {#if holds}{@render holds(index)}{:else}<Button
              small
              variant={effects > 0 ? 'plain' : 'quiet'}
              aria-expanded={opened === index}
              onclick={() => (opened = opened === index ? null : index)}
            >
              {effects > 0 ? plural(effects, 'effect') : 'No effect'}<span class="visually-hidden">: {row.title}</span>
            </Button>{/if}
        </td>
        <td>
          <Button
            small
            variant="quiet"
            icon={X}
            label="Remove row {index + 1}"
            disabled={rows.length === 1}
            onclick={() => {
              opened = null;
              onchange(withItem(rows, index, null));
            }}
          />
        </td>
      </tr>
      {#if opened === index}
        <tr>
          <td colspan="6" class="effects">
            <div class="stack">
              {#if Object.keys(keys).length > 0}
                <SelectField
                  label="The rule carries it out as"
                  value={row.key ?? ''}
                  options={{ '': 'Nothing special', ...keys }}
                  onchange={(key) => set({ key: key || undefined })}
                />
              {/if}
              <OutcomeList
                outcomes={row.outcomes ?? []}
                title={row.title}
                {names}
                onchange={(outcomes) => set({ outcomes })}
              />
            </div>
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>
<div class="row foot">
  <Button small icon={Plus} data-repeats onclick={add}>Add a row</Button>
  <div role="status">
    {#each tableFlaws(die, rows, count) as flaw (flaw)}<p class="harm">{flaw}</p>{/each}
  </div>
</div>

<style>
  th,
  td {
    padding: 2px;
  }

  td {
    position: relative;
  }

  tbody tr {
    border: 0;
  }

  input {
    width: 100%;
  }

  .title {
    width: 30%;
  }

  .text {
    width: 60%;
  }

  .holding .title {
    width: 45%;
  }

  .holding .text {
    width: 25%;
  }

  .effects {
    padding: var(--space-2) 0 var(--space-4) var(--space-4);
  }

  .foot {
    gap: var(--space-3);
    align-items: baseline;
  }
</style>
