<script lang="ts">
  import type { Trait } from '#shared/model/content';
  import { creatureTypes } from '#shared/model/vocabulary';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import { patched } from '../../../ui/patched';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import { amountsIn, orNone, writtenAmounts } from './lists';
  import Rows from './rows.svelte';
  import ScoreFields from './score-fields.svelte';

  let { trait, set }: { trait: Trait; set: (changes: Partial<Trait>) => unknown } = $props();

  const types = [{ value: undefined, label: 'As it was' }, ...creatureTypes.map((value) => ({ value, label: value }))];
  const become = (changes: NonNullable<Trait['becomes']>) => set({ becomes: patched(trait.becomes ?? {}, changes) });
</script>

<TextField
  label="What it does, in a line"
  maxlength={300}
  value={trait.summary}
  onchange={(text) => set({ summary: text || undefined })}
/>
<Rows
  one="spell-like ability"
  items={trait.spellLike}
  blank={{ name: '' }}
  onchange={(all) => set({ spellLike: orNone(all) })}
>
  {#snippet row(spell, replace)}
    {const change = (fields: Partial<typeof spell>) => replace(patched(spell, fields))}
    <TextField label="Spell" maxlength={100} value={spell.name} onchange={(name) => change({ name })} />
    <OptionalNumber
      label="Uses a day"
      min={1}
      placeholder="At will"
      value={spell.uses}
      onchange={(uses) => change({ uses })}
    />
    <OptionalNumber
      label="Or once in days"
      min={1}
      value={spell.everyDays}
      onchange={(everyDays) => change({ everyDays })}
    />
    <OptionalNumber
      label="Caster level"
      min={1}
      placeholder="Level"
      value={spell.casterLevel}
      onchange={(casterLevel) => change({ casterLevel })}
    />
  {/snippet}
</Rows>
<div class="row wrap bottom">
  <ListField
    label="Only with the levels"
    size={12}
    placeholder="Paladin 3"
    value={writtenAmounts(trait.withLevels)}
    onchange={(items) => set({ withLevels: items.length > 0 ? amountsIn(items) : undefined })}
  />
  <SelectField label="Type becomes" value={trait.becomes?.type} options={types} onchange={(type) => become({ type })} />
  <ListField
    label="Gains the subtypes"
    size={10}
    value={trait.becomes?.subtypes}
    onchange={(list) => become({ subtypes: orNone(list) })}
  />
  <Switch label="Wings" checked={trait.becomes?.wings ?? false} onchange={(on) => become({ wings: on || undefined })} />
  {#if trait.chosen}
    <Switch
      label="Adds up if picked again"
      checked={trait.repeats ?? false}
      onchange={(on) => set({ repeats: on || undefined })}
    />
  {/if}
</div>
<ScoreFields legend="Raises for good" value={trait.increases} onchange={(increases) => set({ increases })} />
