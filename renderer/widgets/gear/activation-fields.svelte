<script lang="ts">
  import type { Activation } from '#shared/model/activation';
  import type { Item } from '#shared/model/item';
  import { periodNames } from '#shared/model/item-uses';
  import { actionCosts } from '#shared/model/vocabulary';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import TextField from '../../ui/text-field.svelte';
  import OutcomeCard from '../powers/outcome-card.svelte';

  /** What an item does when it is activated, which it changes in place. */
  let { item = $bindable() }: { item: Item } = $props();

  const choices = <Value extends string>(none: string, values: readonly Value[]) => [
    { value: undefined, label: none },
    ...values.map((value) => ({ value, label: value })),
  ];
  const flags = {
    wearerOnly: 'Only on its wearer',
    sustained: 'Switched on and off, its uses being rounds',
    consumes: 'Uses the item up',
    triggered: 'Needs the spell on a class list',
    donned: 'Happens as it is put on',
  } as const;

  function add(activation: Activation) {
    item.activations = [...(item.activations ?? []), activation];
    item.casterLevel ??= 5;
  }
</script>

{#each item.activations ?? [] as use, index (use)}
  <OutcomeCard
    title={use.name ?? use.power?.name ?? (use.spell?.name || 'A spell')}
    onremove={() => item.activations?.splice(index, 1)}
  >
    <div class="stack">
      <div class="row wrap bottom">
        {#if use.spell}
          <TextField label="Spell" required maxlength={100} bind:value={use.spell.name} />
          <NumberField label="Level" required min={0} max={20} bind:value={use.spell.level} />
          <OptionalNumber label="Save DC" min={0} bind:value={use.spell.dc} />
        {/if}
        {#if !use.power || use.action}<SelectField
            label="Activated as"
            options={choices('as usual', actionCosts)}
            bind:value={use.action}
          />{/if}
        <OptionalNumber label="Uses" min={1} bind:value={use.uses} />
        {#if use.uses}
          <SelectField
            label="In each"
            options={choices(
              'day',
              periodNames.filter((each) => each !== 'day'),
            )}
            bind:value={use.per}
          />
        {/if}
        {#if item.charges !== undefined}<OptionalNumber label="Charges used" min={0} bind:value={use.charges} />{/if}
      </div>
      <div class="row wrap">
        {#each Object.entries(flags) as [key, label] (key)}
          {const flag = $derived(key as keyof typeof flags)}
          <Switch {label} checked={use[flag] ?? false} onchange={(on) => (use[flag] = on || undefined)} />
        {/each}
      </div>
      {#if use.power}
        {const power = $derived(use.power)}
        {#await import('../sheet/power-form.svelte') then { default: PowerForm }}
          <PowerForm
            {power}
            rider={false}
            counted={false}
            onchange={(changed) => (changed ? (use.power = changed) : item.activations?.splice(index, 1))}
          />
        {/await}
      {/if}
    </div>
  </OutcomeCard>
{/each}
<div class="row wrap bottom">
  {#if item.activations?.length}
    <OptionalNumber label="Item’s caster level" min={1} bind:value={item.casterLevel} />
    {#if !item.staff && !item.spell}<OptionalNumber label="Charges" min={0} bind:value={item.charges} />{/if}
  {/if}
  <Button small onclick={() => add({ spell: { name: '', level: 1 } })}>It casts a spell</Button>
  <Button
    small
    onclick={() => add({ power: { key: 'item-power', name: item.name, origin: 'item', targets: 'any', outcomes: [] } })}
  >
    It has a power
  </Button>
</div>
