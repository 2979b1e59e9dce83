<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { marketPrice } from '#shared/content/gear/making';
  import type { Item, Owned } from '#shared/model/item';
  import { gold, signed } from '#shared/model/words';
  import { canEquip, loadOf, titleOf, weightOf } from '#shared/content/gear/items';
  import type { ItemInForce } from '#shared/rules/gear/points';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../app/client.svelte';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Menu from '../ui/menu.svelte';
  import Picker from '../ui/picker.svelte';
  import SelectField from '../ui/select-field.svelte';
  import Coins from './coins.svelte';
  import { figuresOf } from './describe';
  import ItemDialog from './item-dialog.svelte';
  import { loadShelves } from './shelves';
  import { stockOf } from '#shared/content/gear/stock';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();

  let stock = $state.raw<Item[]>([]);
  let inForce = $state.raw<ItemInForce[]>([]);
  let editing = $state.raw<Owned | 'new' | null>(null);
  let query = $state('');
  let payer = $state<'nobody' | 'own' | 'purse'>('nobody');

  const restock = async () => {
    const { items, spells } = await loadShelves();
    stock = stockOf(items, spells);
  };
  void restock();

  $effect(() => {
    void client.request('gear', { creature: creature.id }).then((result) => result.ok && (inForce = result.value));
  });

  const gear = $derived(creature.gear ?? []);
  const shown = (item: Owned): ItemInForce => inForce.find(({ id }) => id === item.id) ?? item;
  const load = $derived(loadOf(gear.map(shown), creature.figures.str ?? 10, creature.size));
  const others = $derived(
    (client.campaign?.party ?? []).flatMap((id) => (id !== creature.id && client.campaign?.creatures[id]) || []),
  );

  function add(item: Item & { quantity?: number }) {
    query = '';
    return client.run({
      type: 'gear.add',
      creature: creature.id,
      item: { equipped: true, ...item },
      ...(payer !== 'nobody' && { payer, cost: marketPrice(item) * (item.quantity ?? 1) }),
    });
  }

  const change = (id: string, item: Omit<Owned, 'id'>) =>
    client.run({ type: 'gear.change', creature: creature.id, id, item });
  const remove = (id: string, target?: string) =>
    client.run({ type: 'gear.remove', creature: creature.id, id, target });
</script>

<Dialog title="{creature.name}’s gear" width="64rem" {onclose}>
  <div class="columns">
    <div class="stack">
      <p class="row wrap totals" role="status">
        <span>AC <b>{creature.figures.ac}</b></span>
        <span>Speed <b>{creature.figures.speed}</b></span>
        <span
          class={{ harm: load.overloaded }}
          title="Light, medium and heavy loads: up to {load.limits.join(', ')} lb."
        >
          <b>{load.weight}</b> lb., {load.overloaded ? 'more than a heavy' : `a ${load.load}`} load
        </span>
      </p>
      <small class="soft">
        {creature.build
          ? creature.attacks.map(({ name, bonus, damage }) => `${name} ${signed(bonus)} (${damage})`).join(' · ')
          : 'Entered as totals, so gear changes no number. Potions, wands and scrolls can still be used.'}
      </small>
      <ul class="plain-list owned" aria-label="Owned">
        {#each gear as item (item.id)}
          <li class="row">
            <input
              type="checkbox"
              aria-label="Equip {titleOf(item)}"
              class={{ absent: !canEquip(item) }}
              checked={item.equipped}
              onchange={() => change(item.id, { ...item, equipped: !item.equipped })}
            />
            <div class="grow">
              <Button variant="bare" onclick={() => (editing = item)}>
                {titleOf(item)}{item.quantity > 1 ? ` ×${item.quantity}` : ''}{item.hand
                  ? `, ${item.hand === 'off' ? 'off hand' : 'both hands'}`
                  : ''}
              </Button>
              <div>
                <small class={shown(item).rule ? 'house' : 'soft'} title={shown(item).rule}>
                  {figuresOf(shown(item))}
                </small>
              </div>
            </div>
            <small class="soft">{Math.round(weightOf(shown(item), creature.size) * 100) / 100} lb.</small>
            <Menu
              label="More for {titleOf(item)}"
              icon={Ellipsis}
              small
              items={[
                { label: 'Edit or enchant', run: () => (editing = item) },
                ...others.map(({ id, name }) => ({ label: `Hand to ${name}`, run: () => remove(item.id, id) })),
                { label: 'Remove', danger: true, run: () => remove(item.id) },
              ]}
            />
          </li>
        {:else}
          <li class="soft">Nothing yet. Find an item on the right and press Enter.</li>
        {/each}
      </ul>
      <Coins {creature} />
    </div>
    <div class="stack">
      <Picker
        label="Add an item"
        placeholder="longsword, or wand of fireball"
        items={stock}
        bind:query
        text={titleOf}
        detail={(item) => (item.price === undefined ? undefined : gold(marketPrice(item) * 100))}
        onpick={add}
        --list-height="19rem"
      />
      <div class="row paying">
        <SelectField
          label="Paid for by"
          value={payer}
          options={{ nobody: 'Nobody: found', own: 'Their own coins', purse: 'The party’s purse' }}
          onchange={(value) => (payer = value)}
        />
        <Button onclick={() => (editing = 'new')}>Your own item…</Button>
      </div>
    </div>
  </div>
</Dialog>

{#if editing}
  <ItemDialog
    item={editing === 'new' ? { name: query, kind: 'goods', quantity: 1, equipped: true } : editing}
    onsave={(item) => (editing && editing !== 'new' ? change(editing.id, item) : add(item))}
    onkept={restock}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-5);
    align-items: start;
  }

  .totals {
    gap: var(--space-4);
  }

  .owned {
    position: relative;
    height: 19rem;
    overflow: auto;
    border-block: 1px solid var(--line);

    li {
      padding-block: var(--space-1);
    }
  }

  .absent {
    visibility: hidden;
  }

  .paying {
    align-items: end;
    justify-content: space-between;
  }
</style>
