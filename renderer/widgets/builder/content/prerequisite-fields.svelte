<script lang="ts">
  import type { Prerequisites } from '#shared/model/content';
  import { featureNames, featuresFrom } from '#shared/model/feature-text';
  import { patched } from '../../../ui/patched';
  import TextField from '../../../ui/text-field.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import Disclosure from '../../../ui/disclosure.svelte';
  import { amountsIn, writtenAmounts } from './lists';
  import RarerPrerequisites from './rarer-prerequisites.svelte';
  import ScoreFields from './score-fields.svelte';

  let {
    title = 'Prerequisites',
    value = {},
    onchange,
  }: { title?: string; value?: Prerequisites; onchange: (value: Prerequisites) => unknown } = $props();

  const set = (changes: Prerequisites) => onchange(patched(value, changes));
  // prettier-ignore
  const RARER = ['races', 'barredTypes', 'size', 'alignments', 'languages', 'formula', 'spells', 'someFeats', 'someSkills'] as const;
</script>

<h3>{title}</h3>
<div class="row wrap">
  <OptionalNumber label="Base attack" value={value.bab} onchange={(bab) => set({ bab })} />
  <OptionalNumber label="Level" value={value.level} onchange={(level) => set({ level })} />
  <OptionalNumber label="Caster level" value={value.casterLevel} onchange={(casterLevel) => set({ casterLevel })} />
  <ListField
    label="Ranks"
    placeholder="Hide 8, Tumble 5"
    value={writtenAmounts(value.skills)}
    onchange={(items) => set({ skills: amountsIn(items) })}
  />
  <ListField label="Feats" placeholder="Dodge, Mobility" value={value.feats} onchange={(feats) => set({ feats })} />
  <ListField
    label="Class levels"
    placeholder="Fighter 4"
    value={writtenAmounts(value.classLevels)}
    onchange={(items) => set({ classLevels: amountsIn(items) })}
  />
  <ListField
    label="Class features"
    placeholder="sneak attack +2d6"
    value={featureNames(value.features)}
    onchange={(names) => set({ features: featuresFrom(...names) })}
  />
  <TextField label="For you to judge" value={value.other} onchange={(text) => set({ other: text || undefined })} />
</div>
<ScoreFields legend="Least scores" value={value.abilities} onchange={(abilities) => set({ abilities })} />
<Disclosure label="Race, alignment, spells and other prerequisites" filled={RARER.some((key) => value[key])}>
  <RarerPrerequisites {value} {set} />
</Disclosure>
