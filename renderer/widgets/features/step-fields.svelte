<script lang="ts">
  import { omit } from 'es-toolkit';
  import type { UsageWords } from '#shared/features/usages';
  import { formulaName } from '#shared/formula/names';
  import type { Step } from '#shared/model/step';
  import {
    branchNames,
    canLast,
    fallenStates,
    undoable,
    undoneByAmount,
    type Undoable,
  } from '#shared/model/step-choices';
  import { conditionIds, saves, statNames, type Ability, type Save } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import OutcomeFields from '../powers/outcome-fields.svelte';
  import { abilityNames } from '../powers/outcome-kinds';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import RollTableField from '../house-rules/roll-table-field.svelte';
  import OwnFormula from './own-formula.svelte';
  import { blankTable } from './step-kinds';
  import StepList from './step-list.svelte';
  import UsageField from './usage-field.svelte';
  import { typed, type StepScope } from './vocabulary';

  let { step, scope, onchange }: { step: Step; scope: StepScope; onchange: (step: Step) => unknown } = $props();
  const { names, counters, tables } = $derived(scope);
  const set = (fields: Partial<Step>) => onchange(patched(step, fields));

  const saveNames = Object.fromEntries(saves.map((save) => [save, statNames[save]]));
  const conditionNames = Object.fromEntries(conditionIds.map((id) => [id, sentenceCase(id)]));

  const chooseUndone = (what: Undoable) =>
    set({ what, amount: undefined, ability: undefined, name: what === 'condition' ? 'fatigued' : undefined });

  /** An event takes the place of a duration. */
  function lastUntil(event: UsageWords | undefined) {
    const until = event && patched({ point: event.point, case: event.case }, {});
    const outcome = event && step.kind === 'outcome' && 'rounds' in step.outcome && omit(step.outcome, ['rounds']);
    set({ until, ...(outcome && { outcome }) } as Partial<Step>);
  }
</script>

{#snippet optional(label: string, field: 'amount' | 'modifier' | 'most', value: string | undefined, empty: string)}
  <OwnFormula {label} {value} {names} {empty} onchange={(text) => set({ [field]: typed(text) })} />
{/snippet}

<div class="row wrap fields">
  {#if (scope.other ?? step.other) && step.kind !== 'remember'}
    <SelectField
      label="For"
      value={step.other ? 'other' : 'self'}
      options={{ self: 'The creature', other: sentenceCase(scope.other ?? 'nobody') }}
      onchange={(who) => set({ other: who === 'other' || undefined })}
    />
  {/if}
  {#if step.kind === 'save'}
    <SelectField label="Save" value={step.save} options={saveNames} onchange={(save: Save) => set({ save })} />
  {:else if step.kind === 'check'}
    <TextField label="Skill or ability" value={step.skill} maxlength={80} onchange={(skill) => set({ skill })} />
  {:else if step.kind === 'if'}
    <OwnFormula label="This is true" value={step.condition} {names} test onchange={(condition) => set({ condition })} />
    <TextField
      label="And you answer yes to"
      placeholder="No question"
      value={step.ask}
      maxlength={200}
      onchange={(text) => set({ ask: typed(text) })}
    />
  {:else if step.kind === 'counter'}
    <SelectField
      label="Counter"
      value={step.counter}
      options={{ [step.counter]: 'Choose a counter', ...counters }}
      onchange={(counter) => set({ counter })}
    />
    <SelectField
      label="How"
      value={step.set ? 'set' : 'add'}
      options={{ add: 'Add', set: 'Set to' }}
      onchange={(how) => set({ set: how === 'set' || undefined })}
    />
  {:else if step.kind === 'lose'}
    <SelectField
      label="Ability"
      value={step.ability}
      options={abilityNames}
      onchange={(ability: Ability) => set({ ability })}
    />
  {:else if step.kind === 'life'}
    <SelectField label="It is" value={step.state} options={fallenStates} onchange={(state) => set({ state })} />
  {:else if step.kind === 'weapon'}
    <SelectField
      label="The weapon is"
      value={step.broken ? 'broken' : 'dropped'}
      options={{ dropped: 'Dropped', broken: 'Broken' }}
      onchange={(fate) => set({ broken: fate === 'broken' || undefined })}
    />
  {:else if step.kind === 'item'}
    <TextField label="Item" value={step.name} maxlength={80} onchange={(name) => set({ name })} />
  {:else if step.kind === 'object'}
    <TextField
      label="What you are told"
      value={step.text}
      maxlength={200}
      size={48}
      onchange={(text) => set({ text })}
    />
  {:else if step.kind === 'remember'}
    <TextField
      label="Its name"
      hint="In later steps: {formulaName(step.name)}"
      value={step.name}
      maxlength={80}
      onchange={(name) => set({ name })}
    />
  {:else if step.kind === 'later'}
    <OwnFormula label="Rounds (600 to the hour)" value={step.rounds} {names} onchange={(rounds) => set({ rounds })} />
  {:else if step.kind === 'table'}
    {#if Object.keys(tables).length > 0 || step.shared}
      <SelectField
        label="Which table"
        value={step.shared ?? ''}
        options={{ ...(step.shared && { [step.shared]: 'Choose a table' }), '': 'One of its own', ...tables }}
        onchange={(shared) => set(shared ? { shared, table: undefined } : { shared: undefined, table: blankTable() })}
      />
    {/if}
    {@render optional('Added to the roll', 'modifier', step.modifier, 'Nothing')}
  {:else if step.kind === 'undo'}
    <SelectField label="What" value={step.what} options={undoable} onchange={chooseUndone} />
    {#if step.what === 'condition'}
      <SelectField
        label="Condition"
        value={step.name ?? ''}
        options={conditionNames}
        onchange={(name) => set({ name })}
      />
    {:else if step.what === 'effect' || step.what === 'item'}
      <TextField
        label="Its name"
        placeholder={step.what === 'effect' ? 'All that this rule left' : ''}
        value={step.name}
        maxlength={80}
        onchange={(text) => set({ name: typed(text) })}
      />
    {:else if step.what.startsWith('ability')}
      <SelectField
        label="Ability"
        value={step.ability ?? ''}
        options={{ '': 'Every ability', ...abilityNames }}
        onchange={(ability) => set({ ability: (ability as Ability) || undefined })}
      />
    {/if}
    {#if undoneByAmount.includes(step.what)}{@render optional('Amount', 'amount', step.amount, 'All of it')}{/if}
  {:else if step.kind === 'outcome'}
    <div class="grow outcome">
      <OutcomeFields outcome={step.outcome} {names} timed={!step.until} onchange={(outcome) => set({ outcome })} />
    </div>
  {/if}
  {#if 'dc' in step}<OwnFormula label="DC" value={step.dc} {names} onchange={(dc) => set({ dc })} />{/if}
  {#if 'amount' in step && step.kind !== 'undo'}
    <OwnFormula label="Amount" value={step.amount} {names} onchange={(amount) => set({ amount })} />
  {/if}
  {#if step.kind === 'remember'}{@render optional('Ask for it, up to', 'most', step.most, 'Do not ask')}{/if}
</div>
{#if canLast(step)}
  <div class="row">
    <UsageField
      label="Ends when the creature"
      usages={scope.events}
      value={'until' in step ? step.until : undefined}
      none="No event ends it"
      onchange={lastUntil}
    />
  </div>
{/if}
{#if step.kind === 'table' && step.table}
  <RollTableField label="Table" value={step.table} {names} onchange={(table) => set({ table })} />
{:else if step.kind === 'later'}
  <StepList
    label="Then"
    steps={step.steps}
    scope={{ ...scope, other: undefined }}
    onchange={(steps) => set({ steps })}
  />
{:else if step.kind === 'if'}
  <StepList label="If so" steps={step.success} {scope} onchange={(success) => set({ success })} />
  <StepList label="Otherwise" steps={step.failure} {scope} onchange={(failure) => set({ failure })} />
{:else if 'success' in step}
  {const inner = $derived({
    ...scope,
    names: { ...names, ...branchNames },
    other: step.other ? undefined : scope.other,
  })}
  <StepList label="On a failure" steps={step.failure} scope={inner} onchange={(failure) => set({ failure })} />
  <StepList label="On a success" steps={step.success} scope={inner} onchange={(success) => set({ success })} />
{/if}

<style>
  .fields {
    align-items: start;
  }

  .outcome {
    flex-basis: 24rem;
  }
</style>
