<script lang="ts">
  import Coins from '~icons/lucide/coins';
  import { gold } from '#shared/model/words';
  import { client, type Command } from '../../client/client.svelte';
  import { useFinds } from '../../client/finds';
  import { withReport } from '../../widgets/log/report';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import Popover from '../../ui/popover.svelte';
  import StashButton from '../../widgets/treasure/stash-button.svelte';
  import { readCoins } from '../../widgets/party/coins';

  let { copper }: { copper: number } = $props();

  let amount = $state('');
  let reason = $state('');
  let error = $state<string | null>(null);

  let open = $state(false);

  async function send(commandFor: (coins: number) => Command, close: () => void) {
    const coins = readCoins(amount);
    error = coins ? null : 'Type coins, such as 250 or 12 gp 5 sp.';
    if (!coins || !(await client.run(commandFor(coins)))) return;
    amount = reason = '';
    close();
  }

  const change = (direction: 1 | -1, close: () => void) =>
    send((coins) => ({ type: 'purse.change', copper: direction * coins, reason }), close);
  const share = (close: () => void) => withReport(() => send((copper) => ({ type: 'purse.share', copper }), close));

  useFinds(() => [{ label: 'Open the purse, or split the loot', kind: 'Action', run: () => (open = true) }]);
</script>

<StashButton />
<Popover label="Party purse" variant="quiet" icon={Coins} bind:open>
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
        <Button onclick={() => share(close)}>Share out evenly</Button>
      </div>
    </form>
  {/snippet}
</Popover>

<style>
  form {
    padding: var(--space-2);
  }
</style>
