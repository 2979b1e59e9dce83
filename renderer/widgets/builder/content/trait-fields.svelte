<script lang="ts">
  import type { Trait } from '#shared/model/content';
  import { patched } from '../../../ui/patched';
  import SelectField from '../../../ui/select-field.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import GrantFields from './grant-fields.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import Rows from './rows.svelte';

  let { traits = $bindable() }: { traits: Trait[] } = $props();

  const armors = { '': 'Any', medium: 'Medium at most', light: 'Light at most', none: 'None' };
</script>

<h3>Features</h3>
<Rows one="feature" items={traits} blank={{ name: '' }} onchange={(changed) => (traits = changed)}>
  {#snippet row(trait, replace)}
    {const set = (changes: Partial<Trait>) => replace(patched(trait, changes))}
    <TextField label="Feature" value={trait.name} onchange={(name) => set({ name })} />
    <OptionalNumber label="From level" value={trait.from} onchange={(from) => set({ from })} />
    <SelectField
      label="In armor"
      value={trait.armor ?? ''}
      options={armors}
      onchange={(armor) => set({ armor: armor || undefined })}
    />
    <TextField
      label="Only with the option"
      size={14}
      value={trait.chosen}
      onchange={(text) => set({ chosen: text || undefined })}
    />
    <ListField label="Gives the feats" size={14} value={trait.feats} onchange={(feats) => set({ feats })} />
    <TextField
      label="Damage reduction"
      size={12}
      value={trait.reduction?.amount}
      onchange={(amount) => set({ reduction: amount ? { bypass: [], ...trait.reduction, amount } : undefined })}
    />
    {#if trait.reduction}
      {const { amount, bypass } = $derived(trait.reduction)}
      <ListField
        label="Overcome by"
        size={10}
        value={bypass.map((all) => all.join(' and '))}
        onchange={(any) => set({ reduction: { amount, bypass: any.map((all) => all.split(' and ')) } })}
      />
    {/if}
    <TextField
      label="Spell resistance"
      size={12}
      value={trait.spellResistance}
      onchange={(text) => set({ spellResistance: text || undefined })}
    />
    <GrantFields value={trait} onchange={set} />
  {/snippet}
</Rows>
