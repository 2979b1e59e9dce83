<script lang="ts" module>
  const payers = { nobody: 'Nobody: found', own: 'Their own coins', purse: 'The party’s purse' };
  const ways = { known: 'Known', unidentified: 'Unidentified', crafted: 'Crafted by them' };
  type Payer = keyof typeof payers;
</script>

<script lang="ts">
  import { coinsCarried, loadOf, titleOf } from '#shared/model/item-figures';
  import { unidentified } from '#shared/content/items/makers';
  import { recipeOf } from '#shared/content/items/recipe';
  import { recipeText } from './describe';
  import { marketPrice } from '#shared/content/items/making';
  import { stockOf } from '#shared/content/items/stock';
  import { withAmmunitionRead } from '#shared/import/weapon-name';
  import type { Item, Owned } from '#shared/model/item';
  import { gold, signed } from '#shared/model/words';
  import type { ItemInForce } from '#shared/rules/points/gear';
  import type { CreatureView } from '#shared/views/creature-view';
  import { Asked } from '../../client/asked.svelte';
  import { client, type Command } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Columns from '../../ui/columns.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import { withChanges } from '../../ui/form-changes';
  import Picker from '../../ui/picker.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Coins from './coins.svelte';
  import ItemDialog from './item-dialog.svelte';
  import OwnedList from './owned-list.svelte';
  import { loadShelves } from './shelves';
  import { wantedFrom, type Wanted } from './wanted';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();

  let stock = $state.raw<Item[]>([]);
  let editing = $state.raw<Owned | 'new' | null>(null);
  let query = $state('');
  let way = $state<keyof typeof ways>('known');
  // It is remembered, or the second character's shopping would come free.
  const payerKey = `payer ${client.campaign?.id}`;
  let payer = $state((localStorage.getItem(payerKey) ?? 'nobody') as Payer);
  $effect(() => localStorage.setItem(payerKey, payer));

  async function restock() {
    const { items, spells } = await loadShelves();
    stock = stockOf(items, spells, creature.sheet.spellcasting[0]?.ability === 'wis');
  }
  void restock();

  const inForce = new Asked('gear', () => ({ creature: creature.id }));
  const shown = (item: Owned): ItemInForce => inForce.value?.find(({ id }) => id === item.id) ?? item;
  const load = $derived(
    loadOf(
      [...(creature.gear ?? []).map(shown), ...coinsCarried(creature)],
      creature.figures.str ?? 10,
      creature.sheet.size,
    ),
  );
  const cost = (item: Wanted) => marketPrice(item) * item.quantity;

  const crafting = (item: Wanted, improves?: string): Command => ({
    type: 'gear.craft',
    creature: creature.id,
    item: { equipped: true, ...item },
    improves,
    ...(payer !== 'nobody' && { payer }),
  });

  function addition(item: Wanted): Command {
    if (way === 'crafted') return crafting(item);
    // A cursed item must not go off just because it was entered.
    const arriving = { equipped: !item.cursed, ...(way === 'unidentified' ? unidentified(item) : item) };
    return {
      type: 'gear.add',
      creature: creature.id,
      item: arriving,
      ...(payer !== 'nobody' && { payer, cost: cost(item) }),
    };
  }

  function change(opened: Owned, edited: Omit<Owned, 'id'>): Command {
    const { id } = opened;
    const latest = creature.gear?.find((item) => item.id === id) ?? opened;
    return { type: 'gear.change', creature: creature.id, id, item: withChanges(opened, { ...edited, id }, latest) };
  }

  function detailOf(item: Wanted) {
    const recipe = way === 'crafted' && recipeOf(item, item.quantity);
    if (recipe) return recipeText(recipe);
    return item.price === undefined ? undefined : gold(Math.round(cost(item) * 100));
  }

  async function add(item: Wanted) {
    const typed = query;
    query = '';
    if (!(await client.run(addition(item)))) query ||= typed;
  }

  async function save(item: Omit<Owned, 'id'>, keep: boolean, crafted: boolean) {
    const saved = await client.runTogether([
      keep && { type: 'content.put', content: { items: [item] } },
      editing && editing !== 'new' ? (crafted ? crafting(item, editing.id) : change(editing, item)) : addition(item),
    ]);
    if (saved) query = '';
    if (saved && keep) void restock();
    return saved;
  }
</script>

<Dialog title="{creature.name}’s gear" width="64rem" {onclose}>
  <div class="frame">
    <Columns widths="3fr 2fr">
      <div class="stack">
        <div>
          <p class="row wrap totals" role="status">
            <span>AC <b>{creature.figures.ac}</b></span>
            <span>Speed <b>{creature.figures.speed}</b></span>
            <span class={{ harm: load.overloaded }}>
              <b>{load.weight}</b> lb., {load.overloaded ? 'more than a heavy' : `a ${load.load}`} load
            </span>
            <small class="faint grow end" title="The most in a light, a medium and a heavy load">
              Limits {load.limits.join(' / ')} lb.
            </small>
          </p>
          <small class="soft">
            {creature.build
              ? creature.attacks
                  .map(({ name, bonus, damage }) => `${name} ${signed(bonus)}${damage ? ` (${damage})` : ''}`)
                  .join(' · ')
              : 'Entered as totals, which already hold the gear’s bonuses. Its powers work.'}
          </small>
        </div>
        <OwnedList {creature} {shown} onedit={(item) => (editing = item)} />
        <Coins {creature} />
      </div>
      <div class="stack">
        <Picker
          entryKind="items"
          label="Add an item"
          placeholder="20 arrows, +1 keen rapier, wand of web"
          first
          items={wantedFrom(stock, query)}
          loading={stock.length === 0}
          filter={false}
          bind:query
          text={(item) => `${titleOf(item)}${item.quantity > 1 ? ` ×${item.quantity}` : ''}`}
          detail={detailOf}
          onpick={add}
          --list-height="100%"
        />
        <div class="row wrap bottom paying">
          <SelectField label="Paid for by" options={payers} bind:value={payer} />
          <SelectField label="It arrives" options={ways} bind:value={way} />
          <Button onclick={() => (editing = 'new')}>Your own item…</Button>
        </div>
      </div>
    </Columns>
  </div>
</Dialog>

{#if editing}
  <ItemDialog
    item={editing === 'new'
      ? withAmmunitionRead<Wanted & { equipped: boolean }>({ name: query, kind: 'goods', quantity: 1, equipped: true })
      : editing}
    improving={editing !== 'new'}
    onsave={save}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  .frame {
    display: flex;
    height: min(42rem, 86vh - 7rem);
  }

  .totals {
    gap: var(--space-4);
  }

  .paying {
    justify-content: space-between;
    margin-top: auto;
  }
</style>
