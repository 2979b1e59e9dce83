<script lang="ts">
  import type { FightView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import Popover from '../../ui/popover.svelte';

  let { fight }: { fight: FightView } = $props();

  let readying = $state(false);
  let trigger = $state('');
  const grouped = $derived(fight.combatants[fight.active ?? '']?.group !== undefined);

  const delay = () => client.run({ type: 'fight.delay' });
  const passGroup = () => client.run({ type: 'fight.next', pastGroup: true });

  function ready(event: SubmitEvent, close: () => void) {
    event.preventDefault();
    client.run({ type: 'fight.ready', trigger });
    trigger = '';
    close();
  }

  useKeys('Whoever is up', [
    { keys: 'd', label: 'Delay', run: delay },
    { keys: 'Shift+d', label: 'Ready an action', run: () => (readying = true) },
    { keys: 'Shift+n', label: 'Next turn after this group', when: () => grouped, run: passGroup },
  ]);
</script>

<Button small keys="d" onclick={delay}>Delay</Button>
<Popover label="Ready an action" small bind:open={readying}>
  {#snippet trigger()}Ready{/snippet}
  {#snippet children(close)}{@render form(close)}{/snippet}
</Popover>
{#if grouped}<Button small keys="Shift+n" onclick={passGroup}>Skip the group</Button>{/if}

{#snippet form(close: () => void)}
  <form class="stack" onsubmit={(event) => ready(event, close)}>
    <Field label="What sets it off"><input size="30" placeholder="The door opens" bind:value={trigger} /></Field>
    <Button type="submit" variant="primary" keys="Enter">Ready the action</Button>
  </form>
{/snippet}
