<script lang="ts">
  import type { Prerequisites } from '#shared/model/content';
  import { featureNames, featuresFrom } from '#shared/model/feature-text';
  import { patched } from '../../../ui/patched';
  import TextField from '../../../ui/text-field.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import ScoreFields from './score-fields.svelte';

  let { value = {}, onchange }: { value?: Prerequisites; onchange: (value: Prerequisites) => unknown } = $props();

  const set = (changes: Prerequisites) => onchange(patched(value, changes));
  const written = (amounts: Record<string, number> = {}) => Object.entries(amounts).map((pair) => pair.join(' '));
  /** `Hide 8` or `Hide 8 ranks`. With no number, 1. */
  const read = (items: string[]) =>
    Object.fromEntries(items.map((item) => [item.replace(/\s*\d.*/, ''), Number(/\d+/.exec(item)?.[0] ?? 1)]));
</script>

<h3>Prerequisites</h3>
<div class="row wrap">
  <OptionalNumber label="Base attack" value={value.bab} onchange={(bab) => set({ bab })} />
  <OptionalNumber label="Level" value={value.level} onchange={(level) => set({ level })} />
  <OptionalNumber label="Caster level" value={value.casterLevel} onchange={(casterLevel) => set({ casterLevel })} />
  <ListField
    label="Ranks"
    placeholder="Hide 8, Tumble 5"
    value={written(value.skills)}
    onchange={(items) => set({ skills: read(items) })}
  />
  <ListField label="Feats" placeholder="Dodge, Mobility" value={value.feats} onchange={(feats) => set({ feats })} />
  <ListField
    label="Class levels"
    placeholder="Fighter 4"
    value={written(value.classLevels)}
    onchange={(items) => set({ classLevels: read(items) })}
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
