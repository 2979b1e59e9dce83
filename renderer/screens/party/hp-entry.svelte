<script lang="ts">
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import Button from '../../ui/button.svelte';

  let { creature }: { creature: CreatureView } = $props();

  let amount = $state('');
  let field: HTMLInputElement;
  let problem = $state<string | null>(null);

  /** As at the table, the first digit goes straight into the field. */
  function begin(event?: KeyboardEvent) {
    amount += event?.key ?? '';
    field.focus();
  }

  useKeys('Hit points', [
    { keys: '([0-9])', hint: '0–9', label: 'Damage the selected member', run: begin },
    { keys: '+', hint: '+', label: 'Heal the selected member', run: begin },
  ]);

  async function apply(type: 'hp.damage' | 'hp.heal') {
    if (!amount.trim()) return (problem = 'Type a number or dice first.');
    // The field is emptied at once, so that the next amount can be typed before this one is saved.
    const sent = amount;
    amount = '';
    const result = await client.submit({ type, creatures: [creature.id], amount: sent });
    problem = result.ok ? null : result.reason;
    if (!result.ok || !result.value) amount ||= sent;
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    apply(amount.trim().startsWith('+') ? 'hp.heal' : 'hp.damage');
  }
</script>

<form class="row" data-repeats onsubmit={submit}>
  <input
    bind:this={field}
    class="grow"
    aria-label="Damage or healing"
    aria-invalid={problem ? true : undefined}
    placeholder="12 or +1d8"
    autocomplete="off"
    data-shortcuts
    bind:value={amount}
  />
  <Button variant="danger" onclick={() => apply('hp.damage')}>Damage</Button>
  <Button onclick={() => apply('hp.heal')}>Heal</Button>
</form>
{#if problem}<small class="harm" role="alert">{problem}</small>{/if}
