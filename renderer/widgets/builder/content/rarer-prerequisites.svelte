<script lang="ts">
  import type { Prerequisites } from '#shared/model/content';
  import { creatureTypes, magicKinds, schools, sizes } from '#shared/model/vocabulary';
  import FormulaField from '../../../ui/formula-field.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import { patched } from '../../../ui/patched';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import { inCapitals, levelNames, orNone } from './lists';
  import Rows from './rows.svelte';

  let { value, set }: { value: Prerequisites; set: (changes: Prerequisites) => unknown } = $props();

  const orAny = <Value extends string>(values: readonly Value[]) => [
    { value: undefined, label: 'Any' },
    ...values.map((each) => ({ value: each, label: each })),
  ];
  const typesIn = (words: string[]) =>
    creatureTypes.filter((type) => words.some((word) => word.toLowerCase().startsWith(type.toLowerCase())));
</script>

<div class="row wrap">
  <ListField
    label="One of the races"
    size={12}
    placeholder="elf, dwarf"
    value={value.races}
    onchange={(list) => set({ races: orNone(list) })}
  />
  <ListField
    label="Not of the types"
    size={12}
    placeholder="Dragon"
    value={value.barredTypes}
    onchange={(list) => set({ barredTypes: orNone(typesIn(list)) })}
  />
  <SelectField label="Least size" value={value.size} options={orAny(sizes)} onchange={(size) => set({ size })} />
  <ListField
    label="One of the alignments"
    size={12}
    placeholder="LE, NE, CE"
    value={value.alignments}
    onchange={(list) => set({ alignments: inCapitals(list) })}
  />
  <ListField label="Speaks" size={12} value={value.languages} onchange={(list) => set({ languages: orNone(list) })} />
  <FormulaField
    label="A formula that holds"
    value={value.formula?.test}
    names={levelNames}
    dice={false}
    empty="None"
    onchange={(test) => set({ formula: test.trim() ? { test, says: test.slice(0, 300) } : undefined })}
  />
</div>
<Rows one="spellcasting requirement" items={value.spells} blank={{}} onchange={(all) => set({ spells: orNone(all) })}>
  {#snippet row(need, replace)}
    {const change = (fields: typeof need) => replace(patched(need, fields))}
    <SelectField label="Magic" value={need.magic} options={orAny(magicKinds)} onchange={(magic) => change({ magic })} />
    <OptionalNumber label="Spell level" min={0} max={9} value={need.level} onchange={(level) => change({ level })} />
    <SelectField
      label="School"
      value={need.school}
      options={orAny(schools)}
      onchange={(school) => change({ school })}
    />
    <OptionalNumber label="How many" min={1} value={need.count} onchange={(count) => change({ count })} />
    <OptionalNumber label="From schools" min={1} value={need.schools} onchange={(schools) => change({ schools })} />
    <TextField
      label="The spell"
      size={12}
      value={need.named}
      onchange={(text) => change({ named: text || undefined })}
    />
    <Switch
      label="Without preparing"
      checked={need.spontaneous ?? false}
      onchange={(on) => change({ spontaneous: on || undefined })}
    />
  {/snippet}
</Rows>
<Rows
  one="choice of feats"
  items={value.someFeats}
  blank={{ count: 1, from: [] }}
  onchange={(all) => set({ someFeats: orNone(all) })}
>
  {#snippet row(need, replace)}
    <OptionalNumber
      label="How many"
      value={need.count || undefined}
      onchange={(count = 0) => replace({ ...need, count })}
    />
    <ListField
      label="Of the feats or groups"
      size={30}
      placeholder="metamagic, item creation"
      value={need.from}
      onchange={(from) => replace({ ...need, from })}
    />
  {/snippet}
</Rows>
<Rows
  one="choice of skills"
  items={value.someSkills}
  blank={{ count: 2, skill: 'knowledge', ranks: 5 }}
  onchange={(all) => set({ someSkills: orNone(all) })}
>
  {#snippet row(need, replace)}
    <OptionalNumber
      label="How many"
      value={need.count || undefined}
      onchange={(count = 0) => replace({ ...need, count })}
    />
    <TextField label="Kinds of the skill" value={need.skill} onchange={(skill) => replace({ ...need, skill })} />
    <OptionalNumber
      label="Ranks in each"
      value={need.ranks || undefined}
      onchange={(ranks = 0) => replace({ ...need, ranks })}
    />
  {/snippet}
</Rows>
