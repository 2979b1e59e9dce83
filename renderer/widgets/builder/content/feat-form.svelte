<script lang="ts">
  import type { Feat } from '#shared/model/content';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import FeatureList from '../../features/feature-list.svelte';
  import PrerequisiteFields from './prerequisite-fields.svelte';

  let { entry = $bindable() }: { entry: Feat } = $props();
</script>

<div class="row wrap bottom">
  <ListField
    label="Groups"
    placeholder="fighter, metamagic"
    value={entry.groups}
    onchange={(list) => (entry.groups = list)}
  />
  <SelectField
    label="Taken for"
    value={entry.choice ?? ''}
    options={{
      '': '—',
      weapon: 'A weapon',
      skill: 'A skill',
      school: 'A school',
      attack: 'An attack',
      spell: 'A spell',
      alignment: 'An alignment',
      personality: 'A psicrystal’s personality',
    }}
    onchange={(choice) => (entry.choice = choice || undefined)}
  />
  <ListField label="Proficiencies" value={entry.proficiencies} onchange={(list) => (entry.proficiencies = list)} />
  <Switch label="Adds up if taken again" checked={entry.stacks ?? false} onchange={(on) => (entry.stacks = on)} />
  <Switch
    label="Gives that level’s full Hit Die"
    checked={entry.fullHitDie ?? false}
    onchange={(on) => (entry.fullHitDie = on || undefined)}
  />
  {#if entry.choice === 'weapon'}
    <Switch
      label="Needs proficiency with it"
      checked={entry.prerequisites?.proficient ?? false}
      onchange={(proficient) => (entry.prerequisites = { ...entry.prerequisites, proficient })}
    />
  {/if}
</div>
<h3>What it gives</h3>
<FeatureList
  features={entry.features}
  title={entry.name}
  lendsName
  onchange={(features) => (entry.features = features)}
/>
{#if entry.choice}
  <small class="soft">
    Under “Only for”, write {entry.choice === 'weapon' ? 'with ' : ''}{'{'}choice} for the {entry.choice} that was named.
  </small>
{/if}
<PrerequisiteFields value={entry.prerequisites} onchange={(value) => (entry.prerequisites = value)} />
