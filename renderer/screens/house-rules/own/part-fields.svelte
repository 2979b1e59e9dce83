<script lang="ts">
  import { mapValues } from 'es-toolkit';
  import { formulaName, type Names } from '#shared/formula/names';
  import type { Part } from '#shared/model/part';
  import Modifier from '../../../widgets/powers/outcome-modifier.svelte';
  import NumberField from '../../../ui/number-field.svelte';
  import { patched } from '../../../ui/patched';
  import SelectField from '../../../ui/select-field.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import OwnFormula from './own-formula.svelte';
  import StepList from './step-list.svelte';
  import type { Vocabulary } from './vocabulary';

  let {
    part,
    vocabulary,
    title,
    onchange,
  }: { part: Part; vocabulary: Vocabulary; title: string; onchange: (part: Part) => unknown } = $props();

  const { numbers, events, counters } = $derived(vocabulary);
  const moment = $derived(
    part.kind === 'number' ? numbers[part.number] : part.kind === 'trigger' ? events[part.event] : undefined,
  );
  const names: Names = $derived({ ...moment?.names, ...vocabulary.names });
  const other = $derived(part.kind === 'trigger' ? events[part.event]?.other : 'the target');
  const set = (fields: Partial<Part>) => onchange(patched(part, fields));
</script>

{#snippet condition(label: string, value: string | undefined, dice: boolean)}
  <OwnFormula
    {label}
    {value}
    {names}
    {dice}
    test
    empty="Always"
    onchange={(text) => set({ condition: text.trim() ? text : undefined })}
  />
{/snippet}

<div class="stack">
  <div class="row wrap fields">
    {#if part.kind === 'number'}
      {const untouched = $derived(part.formula === numbers[part.number]?.start)}
      <SelectField
        label="Number"
        value={part.number}
        options={mapValues(numbers, ({ label }) => label)}
        onchange={(number) => set(untouched ? { number, formula: numbers[number]?.start } : { number })}
      />
      <OwnFormula
        label="Formula"
        value={part.formula}
        {names}
        dice={numbers[part.number]?.worked === 'with dice'}
        onchange={(formula) => set({ formula })}
      />
    {:else if part.kind === 'modifier'}
      <Modifier modifier={part.modifier} {names} dice={false} onchange={(modifier) => set({ modifier })} />
      <div class="line">{@render condition('While', part.condition, false)}</div>
    {:else if part.kind === 'trigger'}
      <SelectField
        label="When a creature"
        value={part.event}
        options={mapValues(events, ({ label }) => label)}
        onchange={(event) => set({ event })}
      />
      {@render condition('If', part.condition, true)}
    {:else if part.kind === 'action'}
      <TextField label="Action’s name" value={part.label} maxlength={80} onchange={(label) => set({ label })} />
      <SelectField
        label="Spends 1 of"
        value={part.spends ?? ''}
        options={{ '': 'Nothing', ...counters }}
        onchange={(spends) => set({ spends: spends || undefined })}
      />
      {@render condition('On offer while', part.condition, false)}
    {:else if part.kind === 'counter'}
      <TextField
        label="Counter’s name"
        hint="In formulas: {formulaName(part.name)}"
        value={part.name}
        maxlength={80}
        onchange={(name) => set({ name })}
      />
      <NumberField
        label="Starts at"
        min={0}
        max={100000}
        value={part.start}
        onchange={(start) => set({ start: start ?? 0 })}
      />
      <NumberField
        label="At most"
        min={1}
        max={100000}
        value={part.most}
        onchange={(most) => set({ most: most ?? undefined })}
      />
    {/if}
  </div>
  {#if 'steps' in part}
    <StepList
      label="Then"
      steps={part.steps}
      scope={{ title, names, counters, other }}
      saves
      onchange={(steps) => set({ steps })}
    />
  {/if}
</div>

<style>
  .fields {
    align-items: start;
  }

  .line {
    width: 100%;
  }
</style>
