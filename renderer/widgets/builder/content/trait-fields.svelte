<script lang="ts">
  import { upTo } from '#shared/model/armor-limits';
  import type { Trait } from '#shared/model/content';
  import { patched } from '../../../ui/patched';
  import SelectField from '../../../ui/select-field.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import FeatureList from '../../features/feature-list.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import Disclosure from '../../../ui/disclosure.svelte';
  import Rows from './rows.svelte';
  import TraitDetails from './trait-details.svelte';

  let { traits = $bindable() }: { traits: Trait[] } = $props();

  const limits: Record<string, string> = {
    '': 'Always',
    [upTo('medium')]: 'In medium armor at most',
    [upTo('medium', 'medium')]: 'In medium armor and load at most',
    [upTo('light')]: 'In light armor at most',
    [upTo('none')]: 'In no armor',
    [upTo('none', 'light')]: 'In no armor, with a light load',
  };
</script>

<h3>Features</h3>
<Rows one="feature" items={traits} blank={{ name: '' }} onchange={(changed) => (traits = changed)}>
  {#snippet row(trait, replace)}
    {const set = (changes: Partial<Trait>) => replace(patched(trait, changes))}
    <TextField label="Feature" value={trait.name} onchange={(name) => set({ name })} />
    <OptionalNumber label="From level" value={trait.from} onchange={(from) => set({ from })} />
    <SelectField
      label="Works"
      value={trait.condition ?? ''}
      options={trait.condition ? { [trait.condition]: `While ${trait.condition}`, ...limits } : limits}
      onchange={(condition) => set({ condition: condition || undefined })}
    />
    <TextField
      label="Only with the option"
      size={14}
      value={trait.chosen}
      onchange={(text) => set({ chosen: text || undefined })}
    />
    <ListField label="Gives the feats" size={14} value={trait.feats} onchange={(feats) => set({ feats })} />
    <FeatureList
      label="What it gives"
      example={'evasion, sneak attack +{ceil(level / 2)}d6'}
      features={trait.features}
      title={trait.name}
      lendsName
      onchange={(features) => set({ features })}
    />
    <Disclosure
      label="Description, spell-like abilities and changes to the body"
      filled={!!(trait.spellLike ?? trait.increases ?? trait.becomes ?? trait.withLevels)}
    >
      <TraitDetails {trait} {set} />
    </Disclosure>
  {/snippet}
</Rows>
