<script lang="ts">
  import { partition, sumBy } from 'es-toolkit';
  import { gold } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import { client, type Command } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Columns from '../../ui/columns.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import { levelOfParty } from '../encounters/party-level';
  import LogLines from '../log/log-lines.svelte';
  import Spoils from './spoils.svelte';
  import StashRow from './stash-row.svelte';

  let { onclose }: { onclose: () => unknown } = $props();

  const contents = new Asked('stash', () => ({}));
  const [valuables, items] = $derived(partition(contents.value ?? [], ({ item }) => !!item.tradeGood));
  const unknown = $derived(items.filter(({ item }) => item.unidentified));
  const plain = $derived(
    items.filter(({ item, sale }) => sale > 0 && !(item.casterLevel ?? item.enhancement ?? item.spell)),
  );
  const { purse = 0, spoils, log = {} } = $derived({ ...client.campaign });
  const idsOf = (rows: typeof items) => rows.map(({ item }) => item.id);

  /** What the last step in here did. A hoard that has just been rolled is such a step. */
  const newest = $derived(Object.values(log).at(-1));
  const opened = Object.values(client.campaign?.log ?? {}).at(-1);
  const shownFrom = (opened?.seq ?? 0) + Number(!opened?.lines.some(({ milestone }) => milestone === 'award'));

  const send = (command: Command) => client.run(command);

  const amounts = { 1: 'Standard', 2: 'Double', 3: 'Triple' };
  let level = $state(client.campaign ? Math.min(30, levelOfParty(client.campaign)) : 1);
  let amount = $state('1');
  let typed = $state('');

  function roll(event: Event) {
    event.preventDefault();
    const times = Number(amount);
    void send({ type: 'treasure.roll', level, line: { coins: times, goods: times, items: times } });
  }

  async function add(event: Event) {
    event.preventDefault();
    if (typed.trim() && (await send({ type: 'treasure.take', items: typed }))) typed = '';
  }
</script>

{#snippet list(label: string, rows: typeof items)}
  <ul class="plain-list" aria-label={label}>
    {#each rows as row (row.item.id)}<StashRow {...row} {send} />{/each}
  </ul>
{/snippet}

{#snippet sell(what: string, rows: typeof items)}
  <Button small onclick={() => send({ type: 'stash.sell', ids: idsOf(rows) })}>
    Sell {what} for {gold(sumBy(rows, ({ sale }) => sale))}
  </Button>
{/snippet}

<Dialog title="The party’s stash" width="64rem" {onclose}>
  <div class="frame">
    <Columns widths="minmax(0, 1fr) 19rem">
      <div class="stack scroll">
        {#if items.length > 0}
          <div class="row wrap">
            <h3 class="caption grow">Items</h3>
            {#if unknown.length > 1}
              <Button small onclick={() => send({ type: 'stash.identify', ids: idsOf(unknown) })}>
                Identify all {unknown.length}
              </Button>
            {/if}
            {#if plain.length > 0}{@render sell('the nonmagical', plain)}{/if}
          </div>
          {@render list('Items', items)}
        {/if}
        {#if valuables.length > 0}
          <div class="row">
            <h3 class="caption grow">Gems and art</h3>
            {@render sell('them all', valuables)}
          </div>
          {@render list('Gems and art', valuables)}
        {/if}
        {#if contents.value?.length === 0}
          <p class="soft">The stash is empty. Roll a treasure, or type what the party has found.</p>
        {/if}
      </div>
      <div class="stack scroll side">
        <div class="row">
          <p class="grow" role="status"><span class="caption">Purse</span> <b class="name">{gold(purse)}</b></p>
          <Button disabled={purse <= 0} onclick={() => send({ type: 'purse.share' })}>Share out</Button>
        </div>
        {#if spoils}<Spoils from={spoils.from} />{/if}
        <form class="row bottom" aria-label="Roll a treasure" onsubmit={roll}>
          <NumberField label="Level" min={1} max={30} bind:value={level} --width="4rem" />
          <SelectField label="Treasure" options={amounts} bind:value={amount} />
          <Button type="submit">Roll</Button>
        </form>
        <form onsubmit={add}>
          <Field label="Add to the stash" hint="Part things with semicolons, and press Enter.">
            <input
              autocomplete="off"
              maxlength="10000"
              placeholder="+1 keen rapier; ruby (500 gp)"
              data-autofocus
              bind:value={typed}
            />
          </Field>
        </form>
        {#if newest && newest.seq >= shownFrom && !newest.undone}
          <div class="latest" role="log" aria-label="Just now"><LogLines lines={newest.lines} /></div>
        {/if}
      </div>
    </Columns>
  </div>
</Dialog>

<style>
  .frame {
    height: min(32rem, 86vh - 7rem);
  }

  .scroll {
    position: relative;
    padding: 3px;
    overflow: auto;
  }

  .side {
    padding-left: var(--space-4);
    border-left: 1px solid var(--line);
  }

  b {
    font-size: var(--text-lg);
  }

  .latest {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }
</style>
