<script lang="ts">
  import type { Trait } from '#shared/model/content';
  import { featureNames, featuresFrom } from '#shared/model/feature-text';
  import { abilities, statNames } from '#shared/model/vocabulary';
  import OutcomeModifier from '../../powers/outcome-modifier.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import Rows from './rows.svelte';

  type Grants = Pick<Trait, 'modifiers' | 'features' | 'defenses'>;
  let { value, onchange }: { value: Grants; onchange: (changes: Grants) => unknown } = $props();

  const names = {
    level: 'The level in the class, or else the character’s',
    ...Object.fromEntries(abilities.map((ability) => [ability, `${statNames[ability]} modifier`])),
  };
</script>

<ListField
  label="Qualities"
  size={34}
  placeholder={'evasion, sneak attack +{ceil(level / 2)}d6'}
  value={featureNames(value.features)}
  onchange={(names = []) => onchange({ features: featuresFrom(...names) })}
/>
<ListField
  label="Immunities"
  size={14}
  placeholder="poison, fear"
  value={value.defenses?.immunities}
  onchange={(immunities) => onchange({ defenses: { ...value.defenses, immunities } })}
/>
<div class="row wrap modifiers">
  <Rows
    one="modifier"
    items={value.modifiers}
    blank={{ stat: 'attack' as const, amount: 1 }}
    onchange={(modifiers) => onchange({ modifiers })}
  >
    {#snippet row(modifier, set)}<OutcomeModifier {modifier} {names} dice={false} onchange={set} />{/snippet}
  </Rows>
</div>

<style>
  .modifiers {
    width: 100%;
  }
</style>
