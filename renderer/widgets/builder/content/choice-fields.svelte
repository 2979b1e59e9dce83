<script lang="ts">
  import type { CharacterClass, ClassChoice } from '#shared/model/content';
  import FormulaField from '../../../ui/formula-field.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import { patched } from '../../../ui/patched';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import { levelNames, levelsIn } from './lists';
  import PrerequisiteFields from './prerequisite-fields.svelte';
  import Rows from './rows.svelte';

  let { entry = $bindable() }: { entry: CharacterClass } = $props();

  const subjects = {
    '': 'Its options',
    language: 'A language',
    skill: 'A skill',
    slot: 'A spell slot',
    spell: 'A spell',
    weapon: 'A weapon',
  };
  /** For each choice by its place, the option whose prerequisites are shown. */
  let judged = $state<Record<string, string>>({});
</script>

<h3>Bonus feats and choices</h3>
<Rows
  one="bonus feat list"
  items={entry.bonusFeats}
  blank={{ levels: [], from: [] }}
  onchange={(lists) => (entry.bonusFeats = lists)}
>
  {#snippet row(list, set)}
    <ListField label="At levels" value={list.levels} onchange={(items) => set({ ...list, levels: levelsIn(items) })} />
    <ListField
      label="From the feats or groups"
      size={30}
      placeholder="Any feat"
      value={list.from}
      onchange={(from) => set({ ...list, from })}
    />
    <TextField
      label="Only with the option"
      size={14}
      value={list.chosen}
      onchange={(text) => set(patched(list, { chosen: text || undefined }))}
    />
    <Switch label="No prerequisites" checked={list.waived ?? false} onchange={(waived) => set({ ...list, waived })} />
  {/snippet}
</Rows>
<Rows
  one="choice"
  items={entry.choices}
  blank={{ name: '', levels: [], options: [] }}
  onchange={(choices) => (entry.choices = choices)}
>
  {#snippet row(choice, replace)}
    {const set = (changes: Partial<ClassChoice>) => replace(patched(choice, changes))}
    {const option = $derived(choice.options.find((each) => each === judged[choice.name]))}
    <TextField label="Choice" size={14} value={choice.name} onchange={(name) => set({ name })} />
    <ListField
      label="At levels"
      size={12}
      value={choice.levels}
      onchange={(items) => set({ levels: levelsIn(items) })}
    />
    <SelectField
      label="It picks"
      value={choice.of ?? ''}
      options={subjects}
      onchange={(of) => set({ of: of || undefined, slots: of === 'slot' ? { change: 1 } : undefined })}
    />
    <FormulaField
      label="How many"
      value={choice.count}
      names={levelNames}
      dice={false}
      empty="One"
      onchange={(text) => set({ count: text.trim() ? text : undefined })}
    />
    {#if choice.of === 'skill'}
      <OptionalNumber label="Ranks gained" min={0} value={choice.ranks} onchange={(ranks) => set({ ranks })} />
    {:else if choice.slots}
      <OptionalNumber
        label="Slots gained"
        value={choice.slots.change || undefined}
        onchange={(change = 0) => set({ slots: { ...choice.slots, change } })}
      />
    {:else if !choice.of}
      <div class="line">
        <ListField
          label="Options"
          hint="Give each option a feature below, with its name under “Only with the option”."
          value={choice.options}
          onchange={(options) => set({ options, once: choice.once && options })}
        />
      </div>
    {/if}
    <div class="row wrap bottom line">
      {#if !choice.of}
        <SelectField
          label="Prerequisites of"
          value={option ?? ''}
          options={{ '': '—', ...Object.fromEntries(choice.options.map((each) => [each, each])) }}
          onchange={(picked) => (judged[choice.name] = picked)}
        />
        <Switch
          label="Each option once"
          checked={!!choice.once}
          onchange={(on) => set({ once: on ? choice.options : undefined })}
        />
        <Switch
          label="Favored enemy"
          checked={choice.favoredEnemy ?? false}
          onchange={(favoredEnemy) => set({ favoredEnemy })}
        />
      {/if}
      <Switch label="May be left empty" checked={choice.optional ?? false} onchange={(optional) => set({ optional })} />
    </div>
    {#if option}
      <div class="stack line">
        <PrerequisiteFields
          title="Prerequisites of {option}"
          value={choice.needs?.[option]}
          onchange={(needs) => set({ needs: { ...choice.needs, [option]: needs } })}
        />
      </div>
    {/if}
  {/snippet}
</Rows>

<style>
  .line {
    width: 100%;
  }
</style>
