<script lang="ts">
  import { formulaName } from '#shared/formula/names';
  import { audiences } from '#shared/model/named-parts';
  import type { FeaturePart, Part, PartOf } from '#shared/model/part';
  import { abilities, statNames } from '#shared/model/vocabulary';
  import NumberField from '../../ui/number-field.svelte';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import RollTableField from '../house-rules/roll-table-field.svelte';
  import OwnFormula from './own-formula.svelte';
  import PartList from './part-list.svelte';
  import UsageField from './usage-field.svelte';
  import { typed, type Vocabulary } from './vocabulary';

  interface Props {
    part: Extract<Part, { name: string }>;
    vocabulary: Vocabulary;
    onchange: (part: Part) => unknown;
  }

  let { part, vocabulary, onchange }: Props = $props();
  const { names } = $derived(vocabulary);
  const set = (fields: Partial<Part>) => onchange(patched<Part>(part, fields));

  const nouns = {
    counter: 'Counter',
    pool: 'Pool',
    value: 'Number',
    table: 'Table',
    switch: 'Switch',
    award: 'Award',
    feat: 'Feat',
  };
  const usuallyShown = { counter: 'dm', pool: 'everyone', value: 'nobody' } as const;
  const level = { level: 'The character’s level' };
  const modifiers = Object.fromEntries(abilities.map((ability) => [ability, `${statNames[ability]} modifier`]));

  const inFormulas = $derived.by(() => {
    const key = formulaName(part.name);
    if (part.kind === 'switch') return `${part.on === 'attack' ? 'using' : 'where'}_${key}`;
    if (part.kind === 'pool') return `${key}, max_${key}`;
    return part.kind === 'feat' ? `feat_${key}` : part.kind in usuallyShown ? key : '';
  });
</script>

<div class="stack">
  <div class="row wrap fields">
    <TextField
      label="{nouns[part.kind]}’s name"
      hint={inFormulas ? `In formulas: ${inFormulas}` : undefined}
      value={part.name}
      maxlength={80}
      onchange={(name) => set({ name })}
    />
    {#if part.kind === 'counter'}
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
    {:else if part.kind === 'pool'}
      <OwnFormula label="Size" value={part.size} {names} dice={false} onchange={(size) => set({ size })} />
      <OwnFormula
        label="A creature has it if"
        value={part.condition}
        {names}
        dice={false}
        test
        empty="Always"
        onchange={(text) => set({ condition: typed(text) })}
      />
      <UsageField
        label="Filled when a creature"
        usages={vocabulary.usages.trigger}
        value={part.refill}
        none="Only by steps"
        onchange={(event) => set({ refill: event && patched({ point: event.point, case: event.case }, {}) })}
      />
    {:else if part.kind === 'value'}
      <OwnFormula label="Formula" value={part.formula} {names} dice={false} onchange={(formula) => set({ formula })} />
    {:else if part.kind === 'switch'}
      <SelectField
        label="It is set on"
        value={part.on}
        options={{ attack: 'An attack', ...(vocabulary.ofRule && { fight: 'A whole fight' }) }}
        onchange={(on: PartOf<'switch'>['on']) => set({ on })}
      />
    {:else if part.kind === 'award'}
      <OwnFormula
        label="Amount"
        value={part.amount}
        names={level}
        dice={false}
        onchange={(amount) => set({ amount })}
      />
    {:else if part.kind === 'feat'}
      <TextField
        label="Group"
        placeholder="General"
        value={part.group}
        maxlength={80}
        size={10}
        onchange={(text) => set({ group: typed(text) })}
      />
      <OwnFormula
        label="Open to a character if"
        value={part.prerequisite}
        names={{ ...level, ...modifiers }}
        dice={false}
        test
        empty="Always"
        onchange={(text) => set({ prerequisite: typed(text) })}
      />
    {/if}
    {#if part.kind === 'counter' || part.kind === 'pool' || part.kind === 'value'}
      <SelectField
        label="Shown to"
        value={part.shown ?? usuallyShown[part.kind]}
        options={audiences}
        onchange={(shown) => set({ shown })}
      />
    {/if}
  </div>
  {#if part.kind === 'table'}
    <RollTableField label="Table" value={part.table} {names} onchange={(table) => set({ table })} />
  {:else if part.kind === 'feat'}
    <PartList
      parts={part.parts}
      title={part.name}
      vocabulary={{ ...vocabulary, ofRule: false }}
      onchange={(parts) => set({ parts: parts as FeaturePart[] })}
    />
  {/if}
</div>

<style>
  .fields {
    align-items: start;
  }
</style>
