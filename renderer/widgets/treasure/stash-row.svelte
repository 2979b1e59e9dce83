<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';
  import type { Owned } from '#shared/model/item';
  import { timesText, titleOf } from '#shared/model/item-figures';
  import { gold } from '#shared/model/words';
  import { client, type Command } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import { figuresOf } from '../gear/describe';
  import EntryLink from '../reference/entry-link.svelte';

  interface Props {
    item: Owned;
    /** In copper. */
    worth: number;
    sale: number;
    send: (command: Command) => unknown;
  }

  let { item, worth, sale, send }: Props = $props();

  const title = $derived(titleOf(item));
  const ids = $derived([item.id]);
  const hands = $derived(
    (client.campaign?.party ?? [])
      .flatMap((id) => client.campaign?.creatures[id] ?? [])
      .filter(({ death }) => !death)
      .map(({ id, name }) => ({ label: name, run: () => send({ type: 'stash.give', id: item.id, creature: id }) })),
  );
  const more = $derived([
    { label: `Sell${item.quantity > 1 ? ' all' : ''} for ${gold(sale)}`, run: () => send({ type: 'stash.sell', ids }) },
    ...(item.quantity > 1 ? [{ label: 'Sell one', run: () => send({ type: 'stash.sell', ids, quantity: 1 }) }] : []),
    { label: 'Throw away', danger: true, run: () => send({ type: 'stash.drop', ids }) },
  ]);
</script>

<li class="row" aria-label={title}>
  <div class="grow">
    <span class="name">
      {#if item.tradeGood || (worth === 0 && !item.stock)}{timesText(title, item.quantity)}
      {:else}<EntryLink name={title} kind="items" />{timesText('', item.quantity)}{/if}
    </span>
    {#if item.unidentified}<small class="soft"><i>known as “{item.unidentified}”</i></small>{/if}
    <small class="faint">{figuresOf(item)}</small>
  </div>
  {#if item.unidentified}
    <Button small variant="quiet" onclick={() => send({ type: 'stash.identify', ids })}>Identify</Button>
  {/if}
  {#if hands.length > 0}
    <Menu label="Hand {title} to" small items={hands}>{#snippet trigger()}Hand to{/snippet}</Menu>
  {/if}
  <small class="number">{worth > 0 ? gold(worth) : '—'}</small>
  <Menu label="More for {title}" icon={Ellipsis} small items={more} />
</li>

<style>
  li {
    gap: var(--space-1);
    padding: var(--space-1) 2px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  .grow small {
    margin-left: var(--space-1);
  }

  .number {
    min-width: 5rem;
    white-space: nowrap;
  }
</style>
