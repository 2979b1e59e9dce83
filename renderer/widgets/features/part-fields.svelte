<script lang="ts">
  import { formulaName, type Names } from '#shared/formula/names';
  import { flags } from '#shared/model/flags';
  import type { Part } from '#shared/model/part';
  import Modifier from '../powers/outcome-modifier.svelte';
  import FormulaField from '../../ui/formula-field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import PowerForm from '../sheet/power-form.svelte';
  import DefenseFields from './defense-fields.svelte';
  import OwnFormula from './own-formula.svelte';
  import StepList from './step-list.svelte';
  import type { Vocabulary } from './vocabulary';

  let {
    part,
    vocabulary,
    title,
    onchange,
  }: { part: Part; vocabulary: Vocabulary; title: string; onchange: (part: Part | null) => unknown } = $props();

  const { counters, amountNames } = $derived(vocabulary);
  const usages = $derived('point' in part ? vocabulary.usages[part.kind] : []);
  const usage = $derived(
    usages.find((each) => 'point' in part && each.point === part.point && each.case === part.case),
  );
  const names: Names = $derived({ ...usage?.names, ...vocabulary.names });
  const other = $derived(part.kind === 'trigger' ? usage?.other : 'the target');
  const set = (fields: Partial<Part>) => onchange(patched(part, fields));

  /** A formula that has not been touched gives way to the new number's. */
  function choose(label: string) {
    const chosen = usages.find((each) => each.label === label);
    const untouched = 'formula' in part && part.formula === usage?.start;
    set({ point: chosen?.point, case: chosen?.case, ...(untouched && { formula: chosen?.start }) });
  }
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

{#snippet usageField(label: string)}
  <SelectField
    {label}
    value={usage?.label ?? ''}
    options={usages.map(({ label, chapter }) => ({ value: label, label, group: chapter }))}
    onchange={choose}
  />
{/snippet}

<div class="stack">
  <div class="row wrap fields">
    {#if part.kind === 'number' || part.kind === 'stage'}
      {@render usageField('Number')}
      <OwnFormula
        label="Formula"
        value={part.formula}
        {names}
        dice={usage?.dice ?? false}
        onchange={(formula) => set({ formula })}
      />
      {#if part.kind === 'stage'}<div class="line">
          {@render condition('If', part.condition, usage?.dice ?? false)}
        </div>{/if}
    {:else if part.kind === 'modifier'}
      <Modifier
        modifier={part.modifier}
        names={amountNames ?? names}
        dice={!!amountNames}
        onchange={(modifier) => set({ modifier })}
      />
      <div class="line">{@render condition('While', part.condition, false)}</div>
    {:else if part.kind === 'trigger'}
      {@render usageField('When a creature')}
      {@render condition('If', part.condition, true)}
    {:else if part.kind === 'defense'}
      <DefenseFields defenses={part.defenses} onchange={(defenses) => set({ defenses })} />
      <OwnFormula
        label="Strength of its resistances and reduction"
        value={part.amount}
        names={amountNames ?? names}
        dice={!!amountNames}
        empty="As typed above"
        onchange={(text) => set({ amount: text.trim() ? text : undefined })}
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
              onchange={(text) =>
                set({ uses: text.trim() ? text : undefined, power: patched(power, { uses: undefined }) })}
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
