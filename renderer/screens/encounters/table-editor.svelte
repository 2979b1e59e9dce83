<script lang="ts">
  import Dices from '~icons/lucide/dices';
  import Ellipsis from '~icons/lucide/ellipsis';
  import { untrack } from 'svelte';
  import { tableText } from '#shared/model/holdings';
  import { tiesOf } from '#shared/model/links';
  import type { Holding, OwnTable } from '#shared/model/own-table';
  import type { CampaignView } from '#shared/views/dm-view';
  import { Asked } from '../../client/asked.svelte';
  import { client } from '../../client/client.svelte';
  import { documentsOf } from '../../client/document-list.svelte';
  import { EditedDocument } from '../../client/edited-document.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Menu from '../../ui/menu.svelte';
  import TitleField from '../../ui/title-field.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import RollTableField from '../../widgets/house-rules/roll-table-field.svelte';
  import type { LinkTarget } from '../../widgets/journal/link-targets';
  import GroundField from '../../widgets/roll-tables/ground-field.svelte';
  import { rollTable } from '../../widgets/roll-tables/rolling.svelte';
  import { tableTargets } from './table-targets';

  interface Props {
    campaign: CampaignView;
    id: string;
    isNew: boolean;
    oncopy: (table: OwnTable) => unknown;
  }

  let { campaign, id: given, isNew, oncopy }: Props = $props();

  const id = untrack(() => given);
  let targets: LinkTarget[] = [];
  void untrack(() => tableTargets(campaign)).then((all) => (targets = all));

  /** A name or a row may be blank while it is being typed. */
  const whole = (table: OwnTable): OwnTable => ({
    ...table,
    name: table.name.trim() || 'Table',
    rows: table.rows.map((row) => ({ ...row, title: row.title.trim() || 'Nothing' })),
    links: tiesOf({ text: tableText(table), links: table.links }, targets),
  });
  const edited = new EditedDocument<OwnTable>({
    kind: 'table',
    id,
    read: async () => (await documentsOf('table')).find((each) => each.id === id)?.value ?? null,
    write: (table) => ({ type: 'table.save', id, ...whole(table) }),
  });
  const table = $derived(edited.value);
  const read = new Asked('readTables', () => (table ? { id, table: whole(table) } : undefined));

  const kinds: Partial<Record<Holding['kind'], string>> = {
    phrase: 'NPC',
    encounter: 'encounter',
    table: 'table',
    item: 'item',
  };

  async function roll() {
    await edited.save();
    await rollTable({ id });
  }

  async function remove() {
    await edited.save();
    const name = table?.name;
    if (await client.run({ type: 'document.delete', kind: 'table', id }))
      toast(`${name} is deleted. Undo brings it back.`);
  }

  const items = [
    {
      label: 'Make a copy',
      run: () => table && oncopy({ ...whole(table), name: `${table.name.slice(0, 190)} (copy)` }),
    },
    'separator' as const,
    { label: 'Delete the table', danger: true, run: remove },
  ];

  useKeys('Roll tables', [{ keys: 's', label: 'Roll on this table', run: roll }]);
</script>

{#snippet holds(index: number)}
  <div class="row wrap holds">
    {#each read.value?.[0]?.rows[index]?.parts ?? [] as { holds: held }, at (at)}
      {#if held}<Chip detail={kinds[held.kind]}>{held.kind === 'coins' ? 'Coins' : held.name}</Chip>{/if}
    {/each}
  </div>
{/snippet}

{#if table}
  <section class="stack framed" aria-label="Roll table" onfocusout={() => edited.save()}>
    <div class="row">
      <TitleField
        label="Name of the table"
        value={table.name}
        fresh={isNew}
        onchange={(name) => edited.type({ name })}
      />
      <Button variant="primary" icon={Dices} keys="s" onclick={roll}>Roll</Button>
      <Menu label="More for this table" icon={Ellipsis} {items} />
    </div>
    <RollTableField
      label="Rolled"
      value={table}
      {holds}
      onchange={({ count, die, rows }) => edited.type({ count, die, rows })}
    />
    <div class="row bottom">
      <GroundField none="None" value={table.ground} onchange={(ground) => edited.change({ ground })} />
      <p class="faint grow">
        A row can hold dice, creatures (2d4 wolves, a drow cleric 5), coins, “treasure of level 4”, “Item: +1 dagger”,
        or an encounter or a table as [[its name]].
      </p>
    </div>
  </section>
{/if}

<style>
  section {
    position: relative;
    gap: var(--space-3);
    padding: var(--space-4);
    overflow: auto;
  }

  .holds {
    gap: 2px;
  }

  p {
    flex-basis: 0;
    font-size: var(--text-sm);
  }
</style>
