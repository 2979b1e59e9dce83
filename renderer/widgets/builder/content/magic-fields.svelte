<script lang="ts">
  import type { Item } from '#shared/model/item';
  import Disclosure from '../../../ui/disclosure.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import Switch from '../../../ui/switch.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import { orNone } from './lists';

  let { item = $bindable() }: { item: Item } = $props();
</script>

<Disclosure label="Aura, crafting, curse and storage" filled={!!(item.aura ?? item.crafting ?? item.cursed)}>
  <div class="row wrap bottom">
    <TextField
      label="Aura"
      placeholder="moderate evocation"
      maxlength={300}
      value={item.aura}
      onchange={(text) => (item.aura = text || undefined)}
    />
    <OptionalNumber label="Caster level" min={1} max={100} bind:value={item.casterLevel} />
    <OptionalNumber label="Pounds that it holds" min={0} bind:value={item.holds} />
    <OptionalNumber
      label="Spell levels that it stores"
      min={1}
      value={item.stores?.levels}
      onchange={(levels) => (item.stores = levels ? { ...item.stores, levels } : undefined)}
    />
    <ListField
      label="Gives proficiency with"
      size={12}
      value={item.proficiencies}
      onchange={(list) => (item.proficiencies = orNone(list))}
    />
  </div>
  <div class="row wrap bottom">
    <ListField
      label="Feats to craft it"
      placeholder="Craft Wondrous Item"
      value={item.crafting?.feats}
      onchange={(feats) => (item.crafting = { ...item.crafting, feats })}
    />
    <ListField
      label="Spells to craft it"
      size={30}
      placeholder="haste, fly or levitate"
      value={item.crafting?.spells?.map((either) => either.join(' or '))}
      onchange={(list) =>
        (item.crafting = { feats: [], ...item.crafting, spells: list.map((each) => each.split(/\s+or\s+/i)) })}
    />
  </div>
  <div class="row wrap bottom">
    <Switch label="Artifact" checked={item.artifact ?? false} onchange={(on) => (item.artifact = on || undefined)} />
    <Switch label="Cursed" checked={!!item.cursed} onchange={(on) => (item.cursed = on ? {} : undefined)} />
    {#if item.cursed}
      {const cursed = $derived(item.cursed)}
      <TextField
        label="It passes for"
        maxlength={200}
        value={cursed.seems}
        onchange={(text) => (cursed.seems = text || undefined)}
      />
      <TextField
        label="To be rid of it takes"
        placeholder="remove curse"
        maxlength={300}
        value={cursed.freedBy}
        onchange={(text) => (cursed.freedBy = text || undefined)}
      />
    {/if}
  </div>
</Disclosure>
