<script lang="ts">
  import { xor } from 'es-toolkit';
  import type { CharacterClass } from '#shared/model/content';
  import { classProgressions } from '#shared/model/tables/progressions';
  import { saves, statNames } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import Disclosure from '../../../ui/disclosure.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import CastingFields from './casting-fields.svelte';
  import ChoiceFields from './choice-fields.svelte';
  import { inCapitals, levelsIn, orNone } from './lists';
  import ManifestingFields from './manifesting-fields.svelte';
  import PrerequisiteFields from './prerequisite-fields.svelte';
  import TraitFields from './trait-fields.svelte';

  let { entry = $bindable() }: { entry: CharacterClass } = $props();

  const shares = { full: 1, most: 0.75, half: 0.5 } as const;
  const bookClasses = Object.fromEntries(Object.keys(classProgressions).map((name) => [name.toLowerCase(), name]));
  const shareOf = (value?: number) => (value === 1 ? 'full' : value === 0.5 ? 'half' : undefined);
</script>

<div class="row wrap">
  <SelectField
    label="Kind of class"
    value={entry.kind}
    options={{ base: 'Base', prestige: 'Prestige', npc: 'NPC' }}
    onchange={(kind) => (entry.kind = kind)}
  />
  <SelectField
    label="For house rules, it is"
    value={entry.countsAs ?? ''}
    options={{
      '': 'A class of its own',
      ...bookClasses,
      ...(entry.countsAs && { [entry.countsAs]: sentenceCase(entry.countsAs) }),
    }}
    onchange={(id) => (entry.countsAs = id || undefined)}
  />
  <OptionalNumber label="Hit Die" value={entry.hitDie || undefined} onchange={(sides) => (entry.hitDie = sides ?? 0)} />
  <SelectField
    label="Attack bonus"
    value={shareOf(entry.attack) ?? 'most'}
    options={{ full: 'As a fighter', most: 'As a cleric', half: 'As a wizard' }}
    onchange={(share) => (entry.attack = shares[share])}
  />
  <OptionalNumber
    label="Skill points"
    value={entry.skillPoints || undefined}
    onchange={(points) => (entry.skillPoints = points ?? 0)}
  />
  <OptionalNumber label="Last level" value={entry.maxLevel} onchange={(level) => (entry.maxLevel = level)} />
  <OptionalNumber label="Domains" value={entry.domains} onchange={(count) => (entry.domains = count)} />
  <ListField
    label="Alignments"
    size={12}
    placeholder="LG, LN, LE"
    value={entry.alignments}
    onchange={(list) => (entry.alignments = inCapitals(list))}
  />
</div>
<div class="row wrap" style:gap="var(--space-4)">
  {#each saves as save (save)}
    <Switch
      label="Good {statNames[save]}"
      checked={entry.goodSaves.includes(save)}
      onchange={() => (entry.goodSaves = xor(entry.goodSaves, [save]))}
    />
  {/each}
  <Switch
    label="No return after another class"
    checked={entry.exclusive ?? false}
    onchange={(on) => (entry.exclusive = on)}
  />
</div>
<ListField
  label="Class skills"
  placeholder="climb, knowledge (arcana)"
  value={entry.classSkills}
  onchange={(list) => (entry.classSkills = list)}
/>
<ListField
  label="Proficiencies"
  placeholder="simple weapons, rapier, light armor, shields"
  value={entry.proficiencies}
  onchange={(list) => (entry.proficiencies = list)}
/>
<Disclosure
  label="Languages, picked skills and leaving the class"
  filled={!!(entry.languages ?? entry.chosenSkills ?? entry.lapse)}
>
  <div class="row wrap bottom">
    <ListField
      label="Languages"
      size={14}
      value={entry.languages}
      onchange={(list) => (entry.languages = orNone(list))}
    />
    <OptionalNumber label="Class skills to pick" min={0} bind:value={entry.chosenSkills} />
    <SelectField
      label="Whoever leaves its alignments"
      value={entry.lapse === 'all' ? 'all' : entry.lapse ? 'some' : ''}
      options={{ '': 'Goes on as before', some: 'Gains no more levels', all: 'Loses its features and spells' }}
      onchange={(loss) => (entry.lapse = loss === 'some' ? [] : loss || undefined)}
    />
    {#if Array.isArray(entry.lapse)}
      <ListField label="And loses the features" value={entry.lapse} onchange={(list) => (entry.lapse = list)} />
    {/if}
  </div>
</Disclosure>
<h3>Spells</h3>
<div class="row wrap bottom">
  <SelectField
    label="Own caster level"
    value={shareOf(entry.casting) ?? ''}
    options={{ '': 'None', full: 'As a wizard', half: 'As a paladin' }}
    onchange={(share) => {
      entry.casting = share ? shares[share] : undefined;
      if (!share) return;
      // It starts as the class that the choice names.
      const isHalf = share === 'half';
      entry.spellTable ??= isHalf ? 'Paladin' : 'Wizard';
      entry.magic ??= isHalf ? 'divine' : 'arcane';
    }}
  />
  <ListField
    label="Levels that advance another class’s spells"
    placeholder="1-10"
    value={entry.advancesCasting}
    onchange={(list) => (entry.advancesCasting = orNone(levelsIn(list)))}
  />
  {#if entry.advancesCasting}
    <SelectField
      label="Which class"
      value={entry.advancesMagic ?? ''}
      options={{ '': 'Any one', arcane: 'An arcane one', divine: 'A divine one', both: 'One of each' }}
      onchange={(magic) => (entry.advancesMagic = magic || undefined)}
    />
    <Switch
      label="Caster level only"
      checked={entry.casterLevelOnly ?? false}
      onchange={(on) => (entry.casterLevelOnly = on || undefined)}
    />
  {/if}
</div>
{#if entry.casting}<CastingFields bind:entry />{/if}
<ManifestingFields bind:entry />
{#if entry.kind === 'prestige' || entry.prerequisites}
  <PrerequisiteFields value={entry.prerequisites} onchange={(value) => (entry.prerequisites = value)} />
{/if}
<ChoiceFields bind:entry />
<TraitFields bind:traits={entry.traits} />
