<script lang="ts">
  import { uniqBy } from 'es-toolkit';
  import { armors } from '#shared/content/items/arms';
  import { itemById } from '#shared/content/items/makers';
  import { qualitiesOpenTo, withoutQuality, withQuality } from '#shared/content/items/making';
  import { atCasterLevel } from '#shared/content/items/spell-items';
  import type { Item } from '#shared/model/item';
  import { naturalWeaponKinds, weaponKinds } from '#shared/model/tables/weapons';
  import { bodySlots, launchers, weaponTraits, magicKinds, materials, metamagicFeats } from '#shared/model/vocabulary';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import ListField from '../../ui/list-field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import TextField from '../../ui/text-field.svelte';
  import ActivationFields from './activation-fields.svelte';
  import FeatureList from '../features/feature-list.svelte';

  /** An item's making and figures, which it changes in place. */
  let { item = $bindable() }: { item: Item } = $props();

  const offered = $derived(qualitiesOpenTo(item));

  const madeKinds = [...weaponKinds.keys()].filter((kind) => !naturalWeaponKinds.includes(kind)).sort();

  const content = new Asked('content', () => ({}));
  const stockChoices = $derived([
    { value: undefined, label: 'nothing else' },
    ...uniqBy(
      [...armors, itemById('boots-of-striding'), ...(content.value?.items ?? []), item],
      ({ stock }) => stock,
    ).flatMap(({ stock, name }) => (stock ? { value: stock, label: name.toLowerCase() } : [])),
  ]);

  const wear = (place: string) =>
    Object.assign(item, {
      kind: place === 'not worn' ? 'goods' : 'worn',
      slot: bodySlots.find((slot) => slot === place),
    });
</script>

{#if item.weapon || item.armor || item.ammunition}
  <div class="row wrap bottom">
    <OptionalNumber label="Enhancement" min={0} bind:value={item.enhancement} />
    <SelectField
      label="Material"
      options={[{ value: undefined, label: 'ordinary' }, ...materials.map((value) => ({ value, label: value }))]}
      bind:value={item.material}
    />
    {#key offered}
      <SelectField
        label="Special ability"
        value="Add one…"
        options={['Add one…', ...offered]}
        onchange={(name) => Object.assign(item, withQuality(item, name))}
      />
    {/key}
    <Switch label="Masterwork" checked={item.masterwork ?? false} onchange={(on) => (item.masterwork = on)} />
  </div>
  {#if item.qualities?.length}
    <div class="row wrap">
      {#each item.qualities as name (name)}
        <Chip remove={{ label: `Remove ${name}`, run: () => Object.assign(item, withoutQuality(item, name)) }}>
          {name}
        </Chip>
      {/each}
    </div>
  {/if}
{/if}
<div class="row wrap bottom">
  {#if item.weapon}
    {const weapon = $derived(item.weapon)}
    <TextField
      label="Damage"
      size={6}
      value={weapon.damage ?? ''}
      onchange={(dice) => (weapon.damage = dice || null)}
    />
    <NumberField label="Threat" required min={2} max={20} bind:value={weapon.threat} />
    <NumberField label="Multiplier" required min={1} max={10} bind:value={weapon.multiplier} />
    <SelectField
      label="Kind of weapon"
      value={weapon.like}
      options={[...new Set([weapon.like, ...madeKinds])]}
      onchange={(like) => (weapon.like = like)}
    />
    <ListField
      label="What it can do"
      size={14}
      placeholder={weaponKinds.get(weapon.like)?.traits.join(', ') || 'e.g. finesse, trip'}
      value={weapon.traits}
      onchange={(words) =>
        (weapon.traits = words.length > 0 ? weaponTraits.filter((each) => words.includes(each)) : undefined)}
    />
    {#if weaponKinds.get(weapon.like)?.like || weapon.rating}
      <OptionalNumber label="Strength rating" min={0} bind:value={weapon.rating} />
    {/if}
  {:else if item.armor}
    <NumberField label="AC bonus" required min={0} bind:value={item.armor.bonus} />
    <OptionalNumber label="Maximum Dex" min={0} bind:value={item.armor.maxDex} />
    <NumberField label="Check penalty" required min={0} bind:value={item.armor.checkPenalty} />
    <NumberField label="Spell failure %" required min={0} max={100} bind:value={item.armor.spellFailure} />
  {:else if item.spell}
    <NumberField
      label="Caster level"
      required
      min={1}
      max={100}
      value={item.spell.casterLevel}
      onchange={(level) => Object.assign(item, atCasterLevel(item, level ?? 1))}
    />
    {#if item.kind === 'scroll'}
      <SelectField
        label="Kind"
        options={[{ value: undefined, label: 'either' }, ...magicKinds.map((value) => ({ value, label: value }))]}
        bind:value={item.magic}
      />
    {:else if item.kind !== 'potion'}
      <OptionalNumber label="Charges" min={0} bind:value={item.charges} />
    {/if}
  {:else if item.rod}
    <SelectField label="Metamagic" options={metamagicFeats} bind:value={item.rod.feat} />
    <NumberField label="Highest spell level" required min={0} max={20} bind:value={item.rod.level} />
  {:else if !item.staff}
    <SelectField
      label="Worn"
      value={item.slot ?? (item.kind === 'worn' ? 'anywhere' : 'not worn')}
      options={['not worn', 'anywhere', ...bodySlots]}
      onchange={wear}
    />
    {#if item.kind === 'goods'}
      <SelectField
        label="Ammunition for"
        options={[
          { value: undefined, label: 'nothing' },
          ...launchers.map((value) => ({ value, label: `a ${value}` })),
        ]}
        bind:value={item.ammunition}
      />
    {/if}
  {/if}
  {#if !item.weapon && !item.spell && !item.staff && !item.rod && !item.base && !item.aura}
    <SelectField label="House rules take it for" options={stockChoices} bind:value={item.stock} />
  {/if}
  {#if item.staff}
    <NumberField label="Caster level" required min={1} max={100} bind:value={item.staff.casterLevel} />
    <OptionalNumber label="Charges" min={0} bind:value={item.charges} />
  {/if}
</div>
{#if item.staff}
  {const spells = $derived(item.staff.spells)}
  {#each spells as spell, index (spell)}
    <div class="row bottom" role="group" aria-label="Spell {index + 1}">
      <TextField label="Spell" required maxlength={100} bind:value={spell.name} />
      <NumberField label="Level" required min={0} max={20} bind:value={spell.level} />
      <NumberField label="Charges used" required min={0} bind:value={spell.charges} />
      <Button variant="quiet" onclick={() => spells.splice(index, 1)}>Remove</Button>
    </div>
  {/each}
  <div><Button small onclick={() => spells.push({ name: '', level: 1, charges: 1 })}>Add a spell</Button></div>
{/if}
{#if item.kind === 'worn' || item.weapon || item.armor}
  <FeatureList
    features={item.features}
    title={item.name}
    lendsName
    example={item.weapon ? 'keen, wounding' : 'evasion'}
    onchange={(features) => (item.features = features)}
  />
{/if}
{#if !item.spell}<ActivationFields bind:item />{/if}
