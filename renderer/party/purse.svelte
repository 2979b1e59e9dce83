<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import { gold } from '#shared/model/words';
  import { client } from '../app/client.svelte';
  import Button from '../ui/button.svelte';
  import Field from '../ui/field.svelte';
  import Popover from '../ui/popover.svelte';
  import { readCoins } from './coins';

  let { copper }: { copper: number } = $props();

  let amount = $state('');
  let reason = $state('');
  let error = $state<string | null>(null);

  async function change(direction: 1 | -1, close: () => void) {
    const coins = readCoins(amount);
    error = coins ? null : 'Type coins, such as 250 or 12 gp 5 sp.';
    if (!coins || !(await client.run({ type: 'purse.change', copper: direction * coins, reason }))) return;
    amount = reason = '';
    close();
  }
</script>

<Popover label="Party purse" variant="quiet" icon={Coins}>
  {#snippet trigger()}Purse <b class={{ harm: copper < 0 }}>{gold(copper)}</b>{/snippet}
  {#snippet children(close)}
    <form
      class="stack"
      onsubmit={(event) => {
        event.preventDefault();
        change(1, close);
      }}
    >
      <Field label="Coins" hint="Gold, unless you add pp, sp or cp." {error}>
        <input autocomplete="off" aria-invalid={error ? true : undefined} bind:value={amount} />
      </Field>
      <Field label="For what"><input autocomplete="off" maxlength="300" bind:value={reason} /></Field>
      <div class="row">
        <Button variant="primary" type="submit">Put in</Button>
        <Button onclick={() => change(-1, close)}>Take out</Button>
      </div>
    </form>
  {/snippet}
</Popover>

<style>
  form {
    width: 15rem;
    padding: var(--space-2);
  }
</style>
