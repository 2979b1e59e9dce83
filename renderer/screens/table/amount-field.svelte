<script lang="ts">
  import { flushSync } from 'svelte';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { afterPaint } from '../../client/after-paint.svelte';
  import Button from '../../ui/button.svelte';
  import { describeChange, readChange, type Change } from '../../widgets/table/shorthand';

  let { creatures }: { creatures: string[] } = $props();

  const id = $props.id();
  let input: HTMLInputElement;
  let sent = false;
  let text = $state('');
  const change = $derived(text.trim() ? readChange(text) : null);

  function begin(start: string) {
    sent = false;
    input.value = text = start;
    input.focus();
  }

  const typeOn = (event?: KeyboardEvent) => begin(event?.key ?? '');
  useKeys('The selected', [
    { keys: '([0-9])', label: 'Damage the selected', hint: '0–9', run: typeOn },
    { keys: '+', label: 'Heal the selected', run: () => begin('+') },
    { keys: '=', label: 'Set the hit points of the selected', run: () => begin('=') },
  ]);

  async function send(change: Change): Promise<boolean> {
    if (change.kind === 'heal') return client.run({ type: 'hp.heal', creatures, amount: change.amount });
    if (change.kind === 'set') {
      const settings = creatures.map((creature) => ({ type: 'hp.set' as const, creature, hp: change.hp }));
      return client.runTogether(settings, `Set the hit points of ${creatures.length} creatures`);
    }
    return client.run(damageOf(change));
  }

  const damageOf = ({ kind, ...damage }: Change & { kind: 'damage' }) => ({
    type: 'hp.damage' as const,
    creatures,
    ...damage,
  });
  $effect(() => (change?.kind === 'damage' ? client.expect(damageOf(change)) : undefined));

  function clearSent() {
    if (sent) text = '';
    sent = false;
  }

  /** The field is cleared after the result: a frame spent on clearing it first would hold the result back by another. */
  async function apply(meant = change) {
    if (sent) return;
    if (!meant || meant.kind === 'unclear') return input.focus();
    sent = true;
    if (await send(meant)) afterPaint(clearSent);
    else sent = false;
  }

  function onkeydown(event: KeyboardEvent) {
    // A key that beats the result must find the field empty, to count as a shortcut.
    if (sent) flushSync(clearSent);
    if (event.key === 'Enter') apply();
    else if (event.key === 'Escape' && text) text = '';
    else return;
    event.preventDefault();
  }
</script>

<div class="row">
  <input
    bind:this={input}
    bind:value={text}
    class="grow"
    aria-label="Damage or healing"
    aria-describedby={id}
    placeholder="Amount"
    autocomplete="off"
    spellcheck="false"
    data-shortcuts
    data-repeats
    {onkeydown}
  />
  <Button variant="danger" disabled={change?.kind === 'heal'} onclick={() => apply()}>
    {change?.kind === 'set' ? 'Set' : 'Damage'}
  </Button>
  <Button disabled={change?.kind === 'set'} onclick={() => apply(text.trim() ? readChange(`${text} heal`) : null)}>
    Heal
  </Button>
</div>
<small {id} class={change?.kind === 'unclear' ? 'harm' : change ? 'soft' : 'faint'}>
  {#if !change}
    12 · 12 fire · 12 nonlethal · +8 heals · =20 sets
  {:else if change.kind === 'unclear'}
    {change.reason}
  {:else}
    Enter: {describeChange(change)}
  {/if}
</small>

<style>
  input {
    font-size: var(--text-lg);
  }

  small {
    margin-top: calc(-1 * var(--space-1));
  }
</style>
