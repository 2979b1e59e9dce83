<script lang="ts">
  import type { Snippet } from 'svelte';
  import ClipboardPaste from '~icons/lucide/clipboard-paste';
  import Plus from '~icons/lucide/plus';
  import type { Names } from '#shared/formula/names';
  import type { RollTable, TableRow } from '#shared/model/roll-table';
  import { damageTypes } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { patched, withItem } from '../../ui/patched';
  import Segmented from '../../ui/segmented.svelte';
  import PasteTableDialog from './paste-table-dialog.svelte';
  import TableRows from './table-rows.svelte';

  interface Props {
    label: string;
    value: RollTable;
    keys?: Record<string, string>;
    names?: Names;
    /** For a table that no attack rolls: what each row holds, in place of its effects. */
    holds?: Snippet<[index: number]>;
    onchange: (value: RollTable) => unknown;
  }

  let { label, value, keys = {}, names, holds, onchange }: Props = $props();
  let chosen = $state('');
  let pasting = $state(false);

  const variants = $derived(value.variants ?? []);
  const at = $derived(variants.findIndex(({ when }) => when === chosen));
  const variant = $derived(variants[at]);
  const rows = $derived(variant?.rows ?? value.rows);
  const versions = $derived([
    { value: '', label: 'Any other' },
    ...variants.map(({ when }) => ({ value: when, label: sentenceCase(when) })),
  ]);
  const unused = $derived(
    ['melee', 'ranged', 'natural', ...damageTypes].filter((tag) => !variants.some(({ when }) => when === tag)),
  );

  const withRows = (rows: TableRow[]): RollTable =>
    variant ? { ...value, variants: withItem(variants, at, { ...variant, rows }) } : { ...value, rows };

  function addVariant(when: string) {
    onchange({ ...value, variants: [...variants, { when, rows }] });
    chosen = when;
  }

  /** A pasted row keeps the effects of the row with its title, so a table can be rearranged in a spreadsheet. */
  function paste(pasted: RollTable) {
    const known = (title: string) => rows.find((row) => row.title.toLowerCase() === title.toLowerCase());
    const merged = pasted.rows.map((row) => ({ ...known(row.title), ...row }));
    onchange(patched(withRows(merged), variant ? {} : { die: pasted.die, count: pasted.count }));
  }
</script>

<div role="group" aria-label={label} class="stack table">
  <div class="row wrap">
    <span class="name">{label}</span>
    <span class="row die">
      on
      <NumberField
        label="Number of dice"
        hideLabel
        --width="2.5rem"
        min={1}
        max={10}
        value={value.count ?? 1}
        onchange={(count) => count && onchange(patched(value, { count: count > 1 ? count : undefined }))}
      />
      d<NumberField
        label="Sides of the die"
        hideLabel
        --width="3.25rem"
        min={2}
        max={1000}
        value={value.die}
        onchange={(die) => die && onchange({ ...value, die })}
      />
    </span>
    <span class="grow"></span>
    <Button small icon={ClipboardPaste} onclick={() => (pasting = true)}>Paste a table</Button>
    {#if !holds}<Menu
        label="Vary by type"
        small
        items={unused.map((when) => ({ label: sentenceCase(when), run: () => addVariant(when) }))}
      >
        {#snippet trigger()}<Plus /> Vary by type{/snippet}
      </Menu>{/if}
  </div>
  {#if variants.length > 0}
    <div class="row wrap">
      <Segmented
        label="Rows for this type of attack or damage"
        hideLabel
        options={versions}
        value={variant?.when ?? ''}
        onchange={(when) => (chosen = when)}
      />
      {#if variant}
        <Button
          small
          variant="quiet"
          onclick={() =>
            onchange(patched(value, { variants: variants.length > 1 ? withItem(variants, at, null) : undefined }))}
        >
          Remove the {variant.when} rows
        </Button>
      {/if}
    </div>
  {/if}
  {#key variant?.when}<TableRows
      die={value.die}
      count={value.count}
      {holds}
      {rows}
      {keys}
      {names}
      onchange={(rows) => onchange(withRows(rows))}
    />{/key}
</div>

{#if pasting}<PasteTableDialog onpaste={paste} onclose={() => (pasting = false)} />{/if}

<style>
  .table {
    gap: var(--space-2);
  }

  .die {
    gap: var(--space-1);
    margin-left: var(--space-2);
  }
</style>
