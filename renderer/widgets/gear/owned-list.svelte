<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';
  import { salePrice } from '#shared/content/items/making';
  import { gold } from '#shared/model/words';
  import { bashOf, canEquip, guiseOf, titleOf, weightOf } from '#shared/model/item-figures';
  import type { Owned } from '#shared/model/item';
  import type { ItemInForce } from '#shared/rules/points/gear';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import { figuresOf } from './describe';
  import { readable } from '../reference/readable';

  interface Props {
    creature: CreatureView;
    /** An item as the house rules leave it. */
    shown: (item: Owned) => ItemInForce;
    onedit: (item: Owned) => void;
  }

  let { creature, shown, onedit }: Props = $props();

  const others = $derived(
    (client.campaign?.party ?? []).flatMap((id) => (id !== creature.id && client.campaign?.creatures[id]) || []),
  );
  const hands = { off: ', off hand', both: ', both hands' };

  const change = (item: Owned, changes: Partial<Owned>) =>
    client.run({ type: 'gear.change', creature: creature.id, id: item.id, item: { ...item, ...changes } });
  const remove = ({ id }: Owned, target?: string) =>
    client.run({ type: 'gear.remove', creature: creature.id, id, target });

  const identify = ({ id }: Owned) => client.run({ type: 'gear.identify', creature: creature.id, id });

  /** One at a time. */
  function sale(item: Owned) {
    const copper = salePrice(item);
    const run = () =>
      client.runTogether([
        { type: 'gear.remove', creature: creature.id, id: item.id, quantity: 1 },
        { type: 'gear.coins', creature: creature.id, copper },
      ]);
    return copper > 0 ? [{ label: `Sell${item.quantity > 1 ? ' one' : ''} for ${gold(copper)}`, run }] : [];
  }

  function secondUse(item: Owned) {
    const toggle = (hand: Owned['hand'], label: string) => [
      {
        label: item.hand ? `Stop ${label}` : `Start ${label}`,
        run: () => change(item, { hand: item.hand ? undefined : hand }),
      },
    ];
    if (bashOf(item)) return toggle('off', 'bashing in full attacks');
    return item.weapon?.like === 'quarterstaff' ? toggle('both', 'using both ends') : [];
  }

  const menuOf = (item: Owned) => [
    { label: 'Edit or enchant', run: () => onedit(item) },
    item.unidentified
      ? { label: 'Identify', run: () => identify(item) }
      : { label: 'Make unidentified', run: () => change(item, { unidentified: guiseOf(item) }) },
    {
      label: item.stowed ? 'Carry' : 'Stow, out of the load',
      run: () => change(item, { stowed: !item.stowed, equipped: false }),
    },
    ...secondUse(item),
    ...sale(item),
    ...(item.quantity > 1 ? [{ label: 'Use one up', run: () => change(item, { quantity: item.quantity - 1 }) }] : []),
    { label: 'Put in the stash', run: () => client.run({ type: 'gear.stash', creature: creature.id, id: item.id }) },
    { label: 'Remove', danger: true, run: () => remove(item) },
    ...(others.length > 0 ? ['separator' as const] : []),
    ...others.map(({ id, name }) => ({ label: `Hand to ${name}`, run: () => remove(item, id) })),
  ];

  /** What has just been added is brought into sight. */
  let settled = false;
  $effect(() => void (settled = true));
  const reveal = (row: HTMLElement) => void (settled && row.scrollIntoView({ block: 'nearest' }));
</script>

<ul class="plain-list grow" aria-label="Owned">
  {#each creature.gear ?? [] as item (item.id)}
    {const inForce = $derived(shown(item))}
    {const weight = $derived(Math.round(weightOf(inForce, creature.size) * 100) / 100)}
    <li class="row" {@attach reveal}>
      <input
        type="checkbox"
        aria-label="Equip {titleOf(item)}"
        title="Equipped"
        class={{ absent: !canEquip(item) }}
        checked={item.equipped}
        onchange={() => change(item, { equipped: !item.equipped })}
      />
      <div class="grow">
        <Button variant="bare" class="name" {...readable(item.name, 'items')} onclick={() => onedit(item)}>
          {titleOf(item)}{item.quantity > 1 ? ` ×${item.quantity}` : ''}{item.hand ? hands[item.hand] : ''}
        </Button>
        {#if item.unidentified}<small class="soft guise">known as “{item.unidentified}”</small>{/if}
        <small class={inForce.rule ? 'house' : 'soft'} title={inForce.rule}>{figuresOf(inForce)}</small>
      </div>
      {#if weight > 0}<small class="soft">{item.stowed ? 'stowed' : `${weight} lb.`}</small>{/if}
      <Menu label="More for {titleOf(item)}" icon={Ellipsis} small items={menuOf(item)} />
    </li>
  {:else}
    <li class="soft">Nothing yet. Find an item on the right and press Enter.</li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    overflow: auto;
    border-block: 1px solid var(--line-strong);
  }

  li {
    gap: var(--space-3);
    padding: var(--space-1) 2px;

    & + & {
      border-top: 1px solid var(--line);
    }
  }

  .grow small {
    margin-left: var(--space-1);
  }

  .guise {
    font-style: italic;
  }

  .absent {
    visibility: hidden;
  }
</style>
