<script lang="ts">
  import { pickBy } from 'es-toolkit';
  import type { Race } from '#shared/model/content';
  import { maneuverabilities, movementModes } from '#shared/model/movement';
  import { creatureTypes, saves, sizes } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import SelectField from '../../../ui/select-field.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import ScoreFields from './score-fields.svelte';
  import TraitFields from './trait-fields.svelte';

  let { entry = $bindable() }: { entry: Race } = $props();

  const numbers = [
    ['speed', 'Speed'],
    ['levelAdjustment', 'Level adjustment'],
    ['bonusFeats', 'Bonus feats'],
    ['skillPoints', 'Skill points a level'],
  ] as const;
  const [casting] = $derived(Object.entries(entry.castsAs ?? {}));
</script>

<div class="row wrap">
  <SelectField label="Size" value={entry.size} options={sizes} onchange={(size) => (entry.size = size)} />
  <SelectField
    label="Type"
    value={entry.type}
    options={creatureTypes}
    onchange={(type) => Object.assign(entry, { type, hitDice: entry.hitDice && { ...entry.hitDice, type } })}
  />
  <ListField label="Subtypes" size={10} value={entry.subtypes} onchange={(list) => (entry.subtypes = list)} />
  {#each numbers as [key, label] (key)}
    <OptionalNumber {label} value={entry[key] || undefined} onchange={(value) => (entry[key] = value ?? 0)} />
  {/each}
  <TextField
    label="Favored class"
    size={12}
    placeholder="Any"
    value={entry.favoredClass}
    onchange={(text) => (entry.favoredClass = text || undefined)}
  />
  <TextField
    label="Casts as"
    size={12}
    placeholder="Class"
    value={casting?.[0]}
    onchange={(text) => (entry.castsAs = text ? { [text]: casting?.[1] ?? 1 } : undefined)}
  />
  {#if casting}
    <OptionalNumber
      label="Of level"
      min={1}
      value={casting[1]}
      onchange={(level) => (entry.castsAs = { ...entry.castsAs, [casting[0]]: level ?? 1 })}
    />
  {/if}
  <ListField label="Languages" value={entry.languages} onchange={(list) => (entry.languages = list)} />
  <ListField label="Proficiencies" value={entry.proficiencies} onchange={(list) => (entry.proficiencies = list)} />
  <OptionalNumber
    label="Free increases"
    value={entry.freeIncreases?.count}
    onchange={(count) => (entry.freeIncreases = count ? { amount: 2, ...entry.freeIncreases, count } : undefined)}
  />
  {#if entry.freeIncreases}
    {const free = $derived(entry.freeIncreases)}
    <OptionalNumber
      label="Each of"
      value={free.amount || undefined}
      onchange={(amount) => (free.amount = amount ?? 0)}
    />
  {/if}
</div>
<div class="row wrap bottom">
  {#each movementModes as mode (mode)}
    <OptionalNumber
      label="{sentenceCase(mode)} speed"
      value={entry.otherSpeeds?.[mode]}
      onchange={(feet) => (entry.otherSpeeds = pickBy({ ...entry.otherSpeeds, [mode]: feet }, Boolean))}
    />
  {/each}
  {#if entry.otherSpeeds?.fly}
    <SelectField
      label="Maneuverability"
      value={entry.maneuverability ?? 'average'}
      options={maneuverabilities}
      onchange={(maneuverability) => (entry.maneuverability = maneuverability)}
    />
  {/if}
  {#each ['space', 'reach'] as const as key (key)}
    <OptionalNumber
      label="{sentenceCase(key)}, if unusual"
      value={entry[key]}
      onchange={(feet) => (entry[key] = feet)}
    />
  {/each}
</div>
<div class="row wrap bottom">
  <OptionalNumber
    label="Racial Hit Dice"
    value={entry.hitDice?.count}
    onchange={(count) =>
      (entry.hitDice = count ? { classSkills: [], ...entry.hitDice, type: entry.type, count } : undefined)}
  />
  {#if entry.hitDice}
    {const dice = $derived(entry.hitDice)}
    <OptionalNumber label="Their die" min={1} placeholder="As type" bind:value={dice.sides} />
    <OptionalNumber label="Their skill points" min={0} placeholder="As type" bind:value={dice.skillPoints} />
    <ListField label="Their class skills" value={dice.classSkills} onchange={(list) => (dice.classSkills = list)} />
    <ListField
      label="Their good saves"
      size={12}
      placeholder="As its type"
      value={dice.goodSaves}
      onchange={(list) =>
        (dice.goodSaves =
          list.length > 0
            ? saves.filter((save) => list.some((each) => each.toLowerCase().startsWith(save)))
            : undefined)}
    />
  {/if}
</div>
<div class="row wrap" style:gap="var(--space-5)">
  <ScoreFields
    legend="Ability adjustments"
    value={entry.adjustments}
    onchange={(scores) => (entry.adjustments = scores)}
  />
  <ScoreFields legend="Highest scores" value={entry.maximums} onchange={(scores) => (entry.maximums = scores)} />
</div>
<TraitFields bind:traits={entry.traits} />
