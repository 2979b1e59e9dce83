<script lang="ts">
  import { keyBy } from 'es-toolkit';
  import type { Template } from '#shared/model/content';
  import { creatureTypes } from '#shared/model/vocabulary';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import ScoreFields from './score-fields.svelte';
  import TemplateTables from './template-tables.svelte';
  import TraitFields from './trait-fields.svelte';

  let { entry = $bindable() }: { entry: Template } = $props();

  const types = { '': 'Unchanged', ...keyBy(creatureTypes, (type) => type) };
  const flights = {
    '': 'Unchanged',
    gained: 'Wings, if Large',
    lost: 'Wings fail',
    clumsy: 'Clumsy',
    feathered: 'Twice its speed',
    leathery: 'At its speed',
    ghostly: '30 ft., perfect',
  };
</script>

<div class="row wrap">
  <SelectField
    label="Type"
    value={entry.type ?? ''}
    options={types}
    onchange={(type) => (entry.type = type || undefined)}
  />
  <ListField label="Added subtypes" size={10} value={entry.subtypes} onchange={(list) => (entry.subtypes = list)} />
  <TextField
    label="Alignment"
    size={12}
    maxlength={300}
    placeholder="Unchanged"
    value={entry.alignment}
    onchange={(text) => (entry.alignment = text || undefined)}
  />
  <SelectField
    label="Flight"
    value={entry.flight ?? ''}
    options={flights}
    onchange={(flight) => (entry.flight = flight || undefined)}
  />
  {#if !Array.isArray(entry.naturalArmor)}
    <OptionalNumber
      label="Natural armor +"
      value={entry.naturalArmor}
      onchange={(value) => (entry.naturalArmor = value)}
    />
  {/if}
  <OptionalNumber
    label="Level adjustment +"
    value={entry.levelAdjustment || undefined}
    onchange={(value) => (entry.levelAdjustment = value ?? 0)}
  />
  {#if !entry.corpse}
    <TextField
      label="Challenge Rating +"
      size={14}
      maxlength={500}
      placeholder="e.g. 1 + (hd >= 8)"
      value={entry.crGain}
      onchange={(text) => (entry.crGain = text || undefined)}
    />
  {/if}
</div>
<div class="row wrap bottom">
  <OptionalNumber
    label="Natural armor at least"
    value={entry.leastNaturalArmor}
    onchange={(value) => (entry.leastNaturalArmor = value)}
  />
  {#if entry.animal !== undefined}
    <TextField
      label="Lycanthrope’s animal"
      size={14}
      maxlength={300}
      value={entry.animal}
      onchange={(text) => ([entry.animal, entry.title] = [text, undefined])}
    />
  {/if}
  <OptionalNumber
    label="Skill points a racial Hit Die"
    value={entry.skillPoints}
    onchange={(value) => (entry.skillPoints = value)}
  />
  <Switch
    label="Larger racial Hit Dice"
    checked={!!entry.largerHitDie}
    onchange={(on) => (entry.largerHitDie = on || undefined)}
  />
  <Switch
    label="Named after the creature"
    checked={!!entry.suffix}
    onchange={(on) => (entry.suffix = on || undefined)}
  />
</div>
<TemplateTables bind:entry />
<div class="row wrap" style:gap="var(--space-5)">
  <ScoreFields
    legend="Ability adjustments"
    value={entry.adjustments}
    onchange={(scores) => (entry.adjustments = scores)}
  />
  <ScoreFields legend="Lowest scores" value={entry.minimums} onchange={(scores) => (entry.minimums = scores)} />
</div>
<TraitFields bind:traits={entry.traits} />
