<script lang="ts">
  import type { Template } from '#shared/model/content';
  import { creatureTypes, sizes } from '#shared/model/vocabulary';
  import ListField from '../../../ui/list-field.svelte';
  import NumberField from '../../../ui/number-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import Rows from './rows.svelte';
  import SizeTable from './size-table.svelte';

  /** Whom a template fits, and its figures that go by size or Hit Dice. */
  let { entry = $bindable() }: { entry: Template } = $props();

  const plainCorpse = (): Template['corpse'] => ({
    hitDiceTimes: 1,
    keepsHide: false,
    cr: [[1, 1]],
    weapon: { kind: 'slam', count: 1, dice: ['1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '2d8', '4d6'] },
  });

  function setBySize(on: boolean) {
    const { naturalArmor: held = 0 } = entry;
    const medium = Array.isArray(held) ? held[sizes.indexOf('Medium')] : held;
    entry.naturalArmor = on ? sizes.map(() => medium ?? 0) : medium || undefined;
  }

  function setReplaced(words: string[]) {
    const types = creatureTypes.filter((type) => words.some((word) => word.toLowerCase() === type.toLowerCase()));
    entry.replacesTypes = types.length > 0 ? types : undefined;
  }
</script>

<div class="row wrap bottom">
  {#if entry.type}
    <ListField
      label="Types that become {entry.type.toLowerCase()}"
      size={22}
      placeholder="All"
      value={entry.replacesTypes}
      onchange={setReplaced}
    />
  {/if}
  <Switch label="Natural armor by size" checked={Array.isArray(entry.naturalArmor)} onchange={setBySize} />
  <Switch
    label="Keeps only the body, as a mindless undead"
    checked={!!entry.corpse}
    onchange={(on) => (entry.corpse = on ? plainCorpse() : undefined)}
  />
</div>
{#if Array.isArray(entry.naturalArmor)}
  <SizeTable legend="Natural armor" cells={entry.naturalArmor} onchange={(cells) => (entry.naturalArmor = cells)}>
    {#snippet field(label, value, set)}
      <NumberField {label} required min={0} {value} onchange={(typed) => set(typed ?? 0)} />
    {/snippet}
  </SizeTable>
{/if}
{#if entry.corpse}
  {const corpse = $derived(entry.corpse)}
  <div class="row wrap bottom">
    <NumberField label="Hit Dice times" required min={1} max={10} bind:value={corpse.hitDiceTimes} />
    <TextField label="Weapon gained" required size={8} maxlength={100} bind:value={corpse.weapon.kind} />
    <NumberField label="How many" required min={1} max={9} bind:value={corpse.weapon.count} />
    <Switch
      label="Only with hands"
      checked={!!corpse.weapon.needsHands}
      onchange={(on) => (corpse.weapon.needsHands = on || undefined)}
    />
    <Switch label="Keeps its hide" checked={corpse.keepsHide} onchange={(on) => (corpse.keepsHide = on)} />
  </div>
  <SizeTable legend="The weapon’s damage" cells={corpse.weapon.dice} onchange={(cells) => (corpse.weapon.dice = cells)}>
    {#snippet field(label, value, set)}<TextField {label} required size={4} {value} onchange={set} />{/snippet}
  </SizeTable>
  <Rows one="rating" items={corpse.cr} blank={[1, 1] as [number, number]} onchange={(rows) => (corpse.cr = rows)}>
    {#snippet row([most, cr], set)}
      <NumberField
        label="Up to Hit Dice"
        required
        min={0}
        step="any"
        value={most}
        onchange={(typed) => set([typed ?? 0, cr])}
      />
      <NumberField
        label="Challenge Rating"
        required
        min={0}
        step="any"
        value={cr}
        onchange={(typed) => set([most, typed ?? 0])}
      />
    {/snippet}
  </Rows>
{/if}
<Rows one="restriction" items={entry.unfit} blank={{ when: '', because: '' }} onchange={(rows) => (entry.unfit = rows)}>
  {#snippet row(unfit, set)}
    <TextField
      label="It cannot be added when"
      required
      size={24}
      maxlength={500}
      placeholder="e.g. undead or hd > 20"
      value={unfit.when}
      onchange={(when) => set({ ...unfit, when })}
    />
    <TextField
      label="The reason to give"
      required
      size={28}
      maxlength={300}
      value={unfit.because}
      onchange={(because) => set({ ...unfit, because })}
    />
  {/snippet}
</Rows>
