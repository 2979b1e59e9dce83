<script lang="ts">
  import { untrack } from 'svelte';
  import { armorQualities, marketPrice, weaponQualities, withQuality } from '#shared/content/gear/making';
  import type { Owned } from '#shared/model/item';
  import { bodySlots, bonusTypes, materials, statNames } from '#shared/model/vocabulary';
  import { gold } from '#shared/model/words';
  import { titleOf } from '#shared/content/gear/items';
  import { client } from '../app/client.svelte';
  import Button from '../ui/button.svelte';
  import Chip from '../ui/chip.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Field from '../ui/field.svelte';
  import NumberField from '../ui/number-field.svelte';
  import SelectField from '../ui/select-field.svelte';
  import Switch from '../ui/switch.svelte';

  type Draft = Omit<Owned, 'id'>;
  interface Props {
    item: Draft;
    onsave: (item: Draft) => Promise<boolean>;
    onkept: () => unknown;
    onclose: () => void;
  }

  let { item: given, onsave, onkept, onclose }: Props = $props();

  let item = $state(untrack(() => structuredClone(given)));
  let keep = $state(false);

  const offered = $derived(
    [...(item.weapon ? weaponQualities : armorQualities).keys()].filter((name) => !item.qualities?.includes(name)),
  );

  /** What the item's abilities gave goes with them, and the rest are added again. */
  function removeQuality(name: string) {
    const { modifiers = [], defenses } = armorQualities.get(name) ?? {};
    const isGiven = (when?: string[]) => modifiers.some((each) => `${each.when}` === `${when}`);
    const qualities = item.qualities?.filter((each) => each !== name) ?? [];
    const plain: Draft = { ...item, defenses: undefined };
    item = {
      ...item,
      qualities,
      modifiers: item.modifiers?.filter(({ when }) => !isGiven(when)),
      defenses: defenses ? qualities.reduce(withQuality, plain).defenses : item.defenses,
    };
  }

  async function onsubmit() {
    const made = $state.snapshot(item);
    if (keep && (await client.run({ type: 'content.put', content: { items: [made] } }))) onkept();
    if (await onsave(made)) onclose();
  }
</script>

{#snippet number(
  label: string,
  value: number | undefined,
  set: (value: number | undefined) => void,
  min = 0,
  step: number | 'any' = 1,
)}
  <NumberField {label} {min} {step} bind:value={() => value ?? null, (typed) => set(typed ?? undefined)} />
{/snippet}

<Dialog title={titleOf(item) || 'Your own item'} width="44rem" {onclose} {onsubmit}>
  <div class="row wrap bottom">
    <Field label="Name"><input required maxlength="100" size="26" bind:value={item.name} /></Field>
    {@render number('Quantity', item.quantity, (value) => (item.quantity = value as number), 1)}
    {@render number('Base gp', item.price, (value) => (item.price = value), 0, 'any')}
    {@render number('Pounds', item.weight, (value) => (item.weight = value), 0, 'any')}
  </div>
  {#if item.weapon || item.armor}
    <div class="row wrap bottom">
      {@render number('Enhancement', item.enhancement, (value) => (item.enhancement = value))}
      <SelectField
        label="Material"
        value={item.material ?? 'ordinary'}
        options={['ordinary', ...materials]}
        onchange={(value) => (item.material = value === 'ordinary' ? undefined : value)}
      />
      {#key offered}
        <SelectField
          label="Special ability"
          value="Add one…"
          options={['Add one…', ...offered]}
          onchange={(name) => (item = withQuality(item, name))}
        />
      {/key}
      <Switch label="Masterwork" checked={item.masterwork ?? false} onchange={(on) => (item.masterwork = on)} />
    </div>
    <div class="row wrap">
      {#each item.qualities ?? [] as name (name)}<Chip
          remove={{ label: `Remove ${name}`, run: () => removeQuality(name) }}
        >
          {name}
        </Chip>{/each}
    </div>
  {/if}
  <div class="row wrap bottom">
    {#if item.weapon}
      {const weapon = $derived(item.weapon)}
      <Field label="Damage">
        <input size="6" bind:value={() => weapon.damage ?? '', (typed) => (weapon.damage = typed || null)} />
      </Field>
      {@render number('Threat', weapon.threat, (value) => (weapon.threat = value as number), 2)}
      {@render number('Multiplier', weapon.multiplier, (value) => (weapon.multiplier = value as number), 1)}
      {#if weapon.like.startsWith('composite')}
        {@render number('Strength rating', weapon.rating, (value) => (weapon.rating = value))}
      {:else if weapon.use === 'light' || weapon.use === 'one-handed'}
        <SelectField
          label="Held in"
          value={item.hand ?? 'main'}
          options={{ main: 'The main hand', off: 'The off hand', both: 'Both hands' }}
          onchange={(hand) => (item.hand = hand === 'main' ? undefined : hand)}
        />
      {/if}
    {:else if item.armor}
      {const armor = $derived(item.armor)}
      {@render number('AC bonus', armor.bonus, (value) => (armor.bonus = value as number))}
      {@render number('Maximum Dex', armor.maxDex, (value) => (armor.maxDex = value))}
      {@render number('Check penalty', armor.checkPenalty, (value) => (armor.checkPenalty = value as number))}
      {@render number('Spell failure %', armor.spellFailure, (value) => (armor.spellFailure = value as number))}
    {:else if item.spell}
      {const spell = $derived(item.spell)}
      {@render number('Caster level', spell.casterLevel, (value) => (spell.casterLevel = value as number), 1)}
      {#if item.kind !== 'potion' && item.kind !== 'scroll'}{@render number(
          'Charges',
          item.charges,
          (value) => (item.charges = value),
        )}{/if}
    {:else}
      <SelectField
        label="Worn"
        value={item.slot ?? (item.kind === 'worn' ? 'anywhere' : 'not worn')}
        options={['not worn', 'anywhere', ...bodySlots]}
        onchange={(place) =>
          (item = {
            ...item,
            kind: place === 'not worn' ? 'goods' : 'worn',
            slot: bodySlots.find((slot) => slot === place),
          })}
      />
    {/if}
  </div>
  {#if item.kind === 'worn' || item.weapon || item.armor}
    {#each item.modifiers ?? [] as modifier, index (modifier)}
      <div class="row bottom" role="group" aria-label="Bonus {index + 1}">
        {@render number('Bonus', modifier.amount, (value) => (modifier.amount = value as number), -100)}
        <SelectField
          label="Type"
          value={modifier.type ?? 'untyped'}
          options={bonusTypes}
          onchange={(type) => (modifier.type = type)}
        />
        <SelectField label="To" value={modifier.stat} options={statNames} onchange={(stat) => (modifier.stat = stat)} />
        <small class="soft grow">{modifier.when?.join(' ')}</small>
        <Button small variant="quiet" onclick={() => item.modifiers?.splice(index, 1)}>Remove</Button>
      </div>
    {/each}
    <div>
      <Button small onclick={() => (item.modifiers = [...(item.modifiers ?? []), { stat: 'ac', amount: 1 }])}>
        Add a bonus
      </Button>
    </div>
  {/if}
  <Field label="Full text"><textarea rows="2" bind:value={item.text}></textarea></Field>
  <Switch label="Keep it in the campaign’s list of items, under this name" bind:checked={keep} />
  {#snippet footer()}
    <span class="soft grow">Worth {gold(marketPrice(item) * 100)}</span>
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Save</Button>
  {/snippet}
</Dialog>

<style>
  .wrap:empty {
    display: none;
  }
</style>
