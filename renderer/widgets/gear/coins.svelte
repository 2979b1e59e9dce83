<script lang="ts">
  import { gold } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import { readCoins } from '../party/coins';
  import { coinsCarried } from '#shared/model/item-figures';
  import Switch from '../../ui/switch.svelte';
  import Button from '../../ui/button.svelte';
  import { toast } from '../../ui/toasts.svelte';

  let { creature }: { creature: CreatureView } = $props();

  const weight = $derived(Math.round(coinsCarried({ coins: creature.coins })[0]?.weight ?? 0));
  let typed = $state('');

  async function move(sign: number, purse: boolean) {
    const copper = readCoins(typed);
    if (copper === null) toast('Type an amount such as 250, or 12 gp 5 sp.');
    else if (await client.run({ type: 'gear.coins', creature: creature.id, copper: sign * copper, purse })) typed = '';
  }
</script>

<p>
  Coins <b>{gold(creature.coins ?? 0)}</b>
  <span class="soft">· the purse holds {gold(client.campaign?.purse ?? 0)}</span>
</p>
<div class="row wrap">
  <input aria-label="Coins" placeholder="12 gp 5 sp" size="10" bind:value={typed} />
  <Button small onclick={() => move(1, false)}>Gain</Button>
  <Button small onclick={() => move(-1, false)}>Spend</Button>
  <Button small onclick={() => move(1, true)}>From the purse</Button>
  <Button small onclick={() => move(-1, true)}>To the purse</Button>
  {#if weight > 0}
    <Switch
      label="Carried: {weight} lb."
      checked={!creature.coinsStowed}
      onchange={(on) => client.run({ type: 'gear.stowCoins', creature: creature.id, stowed: !on })}
    />
  {/if}
</div>
