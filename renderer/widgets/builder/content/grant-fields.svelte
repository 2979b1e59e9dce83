<script lang="ts">
  import type { Trait } from '#shared/model/content';
  import { featureFrom, featureName, featureNames } from '#shared/model/feature-text';
  import type { Part } from '#shared/model/part';
  import { defending, defensesIn, modifiersIn, withModifiers } from '#shared/model/passive-features';
  import { abilities, statNames } from '#shared/model/vocabulary';
  import OutcomeModifier from '../../powers/outcome-modifier.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import Rows from './rows.svelte';

  type Grants = Pick<Trait, 'features'>;
  let { value, onchange }: { value: Grants; onchange: (changes: Grants) => unknown } = $props();

  const names = {
    level: 'The level in the class, or else the character’s',
    ...Object.fromEntries(abilities.map((ability) => [ability, `${statNames[ability]} modifier`])),
  };

  const features = $derived(value.features ?? []);
  const worded = $derived(features.filter(({ id, name }) => id ?? name));
  const isImmunity = (part: Part) => part.kind === 'defense' && !!part.defenses.immunities;

  function setQualities(names: string[] = []) {
    const named = names.map((name) => worded.find((each) => featureName(each) === name) ?? featureFrom(name));
    onchange({ features: [...named, ...features.filter((each) => !worded.includes(each))] });
  }

  function setImmunities(immunities: string[] = []) {
    const others = features.filter(({ parts }) => !(parts?.length && parts.every(isImmunity)));
    onchange({ features: immunities.length > 0 ? [...others, defending({ immunities })] : others });
  }
</script>

<ListField
  label="Qualities"
  size={34}
  placeholder={'evasion, sneak attack +{ceil(level / 2)}d6'}
  value={featureNames(worded)}
  onchange={setQualities}
/>
<ListField
  label="Immunities"
  size={14}
  placeholder="poison, fear"
  value={defensesIn(features).flatMap(({ immunities = [] }) => immunities)}
  onchange={setImmunities}
/>
<div class="row wrap modifiers">
  <Rows
    one="modifier"
    items={modifiersIn(features)}
    blank={{ stat: 'attack' as const, amount: 1 }}
    onchange={(modifiers) => onchange({ features: withModifiers(features, modifiers) })}
  >
    {#snippet row(modifier, set)}<OutcomeModifier {modifier} {names} dice={false} onchange={set} />{/snippet}
  </Rows>
</div>

<style>
  .modifiers {
    width: 100%;
  }
</style>
