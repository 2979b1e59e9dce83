<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { isEqual } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { poisons } from '#shared/content/afflictions';
  import type { Trap } from '#shared/model/trap';
  import { trapEffect, trapKinds, trapResets } from '#shared/model/trap-text';
  import { damageTypes } from '#shared/model/vocabulary';
  import { Asked } from '../../client/asked.svelte';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import DraftDialog from '../../ui/draft-dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import TextField from '../../ui/text-field.svelte';

  interface Props {
    /** Absent: a new one. */
    trap?: Trap;
    onsaved: (trap: Trap) => unknown;
    onclose: () => unknown;
  }

  let { trap: given, onsaved, onclose }: Props = $props();

  const blank = {
    name: '',
    cr: 1,
    kind: 'mechanical',
    trigger: 'location',
    reset: 'manual',
    search: 20,
    disable: 20,
  } as const;
  const opened: Trap = untrack(() => $state.snapshot(given) as Trap | undefined) ?? {
    ...blank,
    attacks: [],
    spells: [],
  };
  const trap = $state(structuredClone(opened));

  /** The DM's own trap that it was made from, which saving it under the same name replaces. */
  const traps = new Asked('traps', () => ({}));
  const kept = $derived(traps.value?.find((each) => each.own && each.trap.name === opened.name));
  const venoms = $derived(['', ...new Set([...poisons, trap.poison ?? []].flat().map(({ name }) => name))]);

  const addAttack = () =>
    trap.attacks.push({
      name: 'Blade',
      bonus: 10,
      range: 'melee',
      damage: '1d8',
      type: 'slashing',
      threat: 20,
      multiplier: 2,
      count: '1',
    });

  async function save() {
    const made = $state.snapshot(trap) as Trap;
    const id = kept && made.name === opened.name ? kept.id : crypto.randomUUID();
    if (!(await client.run({ type: 'trap.keep', id, trap: made }))) return;
    await onsaved(made);
    onclose();
  }

  async function remove() {
    if (kept && (await client.run({ type: 'document.delete', kind: 'trap', id: kept.id }))) onclose();
  }
</script>

{#snippet drop(what: string, run: () => unknown)}
  <Button variant="quiet" icon={X} label="Remove the {what}" onclick={run} />
{/snippet}

<DraftDialog
  title={given ? `Change “${opened.name}”` : 'A trap of your own'}
  width="52rem"
  action="Keep and use"
  form
  changed={() => !isEqual($state.snapshot(trap), opened)}
  onsave={save}
  {onclose}
>
  <div class="row bottom">
    <div class="grow"><TextField label="Name" bind:value={trap.name} /></div>
    <NumberField label="CR" min={0} max={100} bind:value={trap.cr} />
    <NumberField label="Search DC" min={0} bind:value={trap.search} />
    <NumberField label="Disable DC" min={0} bind:value={trap.disable} />
    <SelectField label="Kind" options={trapKinds} bind:value={trap.kind} />
    <SelectField label="Reset" options={trapResets} bind:value={trap.reset} />
  </div>
  <div class="row bottom">
    <TextField label="Trigger" bind:value={trap.trigger} />
    <div class="grow">
      <TextField
        label="Whom it catches"
        placeholder="one creature"
        value={trap.reach ?? ''}
        onchange={(text) => (trap.reach = text || undefined)}
      />
    </div>
    <OptionalNumber label="Delay, rounds" min={0} bind:value={trap.delay} />
    <OptionalNumber label="Reflex DC" min={0} bind:value={trap.reflex} />
    <OptionalNumber label="Fall, feet" min={0} bind:value={trap.fall} />
  </div>
  <div class="row bottom wrap">
    <TextField
      label="Damage with no attack"
      placeholder="4d6"
      value={trap.damage?.amount ?? ''}
      onchange={(amount) => (trap.damage = amount ? { type: 'untyped', ...trap.damage, amount } : undefined)}
    />
    {#if trap.damage}<SelectField label="Of what" options={damageTypes} bind:value={trap.damage.type} />{/if}
    <SelectField
      label="Poison"
      options={venoms.map((value) => ({ value, label: value || 'None' }))}
      value={trap.poison?.name ?? ''}
      onchange={(name) => (trap.poison = structuredClone(poisons.find((each) => each.name === name)))}
    />
    {#if trap.poison}<NumberField label="Poison DC" min={0} bind:value={trap.poison.dc} />{/if}
  </div>
  {#each trap.attacks as attack, index (attack)}
    <div class="attack" role="group" aria-label="Attack {index + 1}">
      <TextField label="Attack" bind:value={attack.name} />
      <NumberField label="Bonus" bind:value={attack.bonus} />
      <SelectField label="Range" options={['melee', 'ranged'] as const} bind:value={attack.range} />
      <TextField label="Damage" value={attack.damage ?? ''} onchange={(text) => (attack.damage = text || null)} />
      <SelectField label="Type" options={damageTypes} bind:value={attack.type} />
      <NumberField label="Multiplier" min={1} max={10} bind:value={attack.multiplier} />
      <TextField label="How many" bind:value={attack.count} />
      {@render drop('attack', () => trap.attacks.splice(index, 1))}
    </div>
  {/each}
  {#each trap.spells as spell, index (spell)}
    <div class="row bottom" role="group" aria-label="Spell {index + 1}">
      <div class="grow"><TextField label="Spell" bind:value={spell.name} /></div>
      <NumberField label="Caster level" min={1} max={100} bind:value={spell.casterLevel} />
      <OptionalNumber label="Save DC" min={0} bind:value={spell.dc} />
      <OptionalNumber label="Touch bonus" bind:value={spell.attack} />
      {@render drop('spell', () => trap.spells.splice(index, 1))}
    </div>
  {/each}
  <div class="row wrap">
    <Button small icon={Plus} onclick={addAttack}>An attack</Button>
    <Button small icon={Plus} onclick={() => trap.spells.push({ name: '', casterLevel: 5 })}>A spell</Button>
    <Switch label="Floods the room" checked={!!trap.floods} onchange={(on) => (trap.floods = on)} />
    {#if trap.poison}<Switch label="It is a gas" checked={!!trap.gas} onchange={(on) => (trap.gas = on)} />{/if}
    {#if trap.reflex && trap.damage}
      <Switch label="The save only halves the damage" checked={!!trap.halves} onchange={(on) => (trap.halves = on)} />
    {/if}
  </div>
  <TextField label="Notes" value={trap.notes ?? ''} onchange={(text) => (trap.notes = text || undefined)} />
  <p class="soft" role="status">{trapEffect(trap) || 'It does nothing yet'}.</p>
  {#snippet note()}
    {#if kept}<Button variant="danger" onclick={remove}>Delete from your traps</Button>{/if}
  {/snippet}
</DraftDialog>

<style>
  .attack {
    display: grid;
    grid-template-columns: minmax(0, 2fr) auto 6rem minmax(0, 1.2fr) 8rem auto minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: end;
  }
</style>
