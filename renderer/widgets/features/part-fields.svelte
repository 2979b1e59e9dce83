<script lang="ts">
  import { flags } from '#shared/model/flags';
  import type { Part } from '#shared/model/part';
  import Modifier from '../powers/outcome-modifier.svelte';
  import FormulaField from '../../ui/formula-field.svelte';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import PowerForm from '../sheet/power-form.svelte';
  import DefenseFields from './defense-fields.svelte';
  import NamedFields from './named-fields.svelte';
  import PointFields from './point-fields.svelte';
  import OwnFormula from './own-formula.svelte';
  import StepList from './step-list.svelte';
  import { stepScope, typed, type Vocabulary } from './vocabulary';

  let {
    part,
    vocabulary,
    title,
    onchange,
  }: { part: Part; vocabulary: Vocabulary; title: string; onchange: (part: Part | null) => unknown } = $props();

  const { names, counters, amountNames } = $derived(vocabulary);
  const set = (fields: Partial<Part>) => onchange(patched(part, fields));
  const costs = {
    '': 'No action',
    free: 'A free action',
    move: 'A move action',
    standard: 'A standard action',
    'full-round': 'A full-round action',
  };
</script>

{#snippet condition(label: string, value: string | undefined)}
  <OwnFormula
    {label}
    {value}
    {names}
    dice={false}
    test
    empty="Always"
    onchange={(text) => set({ condition: typed(text) })}
  />
{/snippet}

{#if 'point' in part}
  <PointFields {part} {vocabulary} {title} {onchange} />
{:else if 'name' in part}
  <NamedFields {part} {vocabulary} {onchange} />
{:else}
  <div class="stack">
    <div class="row wrap fields">
      {#if part.kind === 'modifier'}
        <Modifier
          modifier={part.modifier}
          names={amountNames ?? names}
          dice={!!amountNames}
          onchange={(modifier) => set({ modifier })}
        />
        <div class="line">{@render condition('While', part.condition)}</div>
      {:else if part.kind === 'reduction'}
        <OwnFormula label="Amount" value={part.amount} {names} dice={false} onchange={(amount) => set({ amount })} />
      {:else if part.kind === 'defense'}
        <DefenseFields defenses={part.defenses} onchange={(defenses) => set({ defenses })} />
        <OwnFormula
          label="Strength of its resistances and reduction"
          value={part.amount}
          names={amountNames ?? names}
          dice={!!amountNames}
          empty="As typed above"
          onchange={(text) => set({ amount: typed(text) })}
        />
      {:else if part.kind === 'flag'}
        <SelectField label="The creature" value={part.flag} options={flags} onchange={(flag) => set({ flag })} />
      {:else if part.kind === 'power'}
        <div class="line">
          {const { power, uses } = $derived(part)}
          <PowerForm {power} rider={false} onchange={(power) => (power ? set({ power }) : onchange(null))}>
            {#snippet usesField()}
              <FormulaField
                label="Uses a day"
                value={uses ?? `${power.uses ?? ''}`}
                {names}
                dice={false}
                empty={power.pool ? 'The pool’s' : 'At will'}
                onchange={(text) => set({ uses: typed(text), power: patched(power, { uses: undefined }) })}
              />
            {/snippet}
          </PowerForm>
          <small class="faint">
            In a class’s power, cl is the level in the class. Damage of ceil(cl / 2)d6 gains a die at every odd level.
          </small>
        </div>
      {:else if part.kind === 'action'}
        <TextField label="Action’s name" value={part.label} maxlength={80} onchange={(label) => set({ label })} />
        <SelectField
          label="Takes"
          value={part.takes ?? ''}
          options={costs}
          onchange={(takes) => set({ takes: takes || undefined })}
        />
        <SelectField
          label="Spends"
          value={part.spends ?? ''}
          options={{ '': 'Nothing', ...counters }}
          onchange={(spends) => set({ spends: spends || undefined })}
        />
        {#if part.spends}<OwnFormula
            label="How much"
            value={part.price}
            {names}
            dice={false}
            empty="1"
            onchange={(text) => set({ price: typed(text) })}
          />{/if}
        {@render condition('On offer while', part.condition)}
      {/if}
    </div>
    {#if part.kind === 'action'}
      <StepList
        label="Then"
        steps={part.steps}
        scope={stepScope(vocabulary, title, 'the target', { opponent_: 'Any value of the target: opponent_level' })}
        onchange={(steps) => set({ steps })}
      />
    {/if}
  </div>
{/if}

<style>
  .fields {
    align-items: start;
  }

  .line {
    width: 100%;
  }
</style>
