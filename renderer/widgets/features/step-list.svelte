<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import type { PlainStep, Step } from '#shared/model/part';
  import { saves as saveIds, statNames, type Ability, type Save } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import OutcomeCard from '../powers/outcome-card.svelte';
  import OutcomeFields from '../powers/outcome-fields.svelte';
  import { abilityNames, outcomeKinds, outcomeLabel, titled } from '../powers/outcome-kinds';
  import Menu from '../../ui/menu.svelte';
  import { patched, withItem } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import RollTableField from '../house-rules/roll-table-field.svelte';
  import OwnFormula from './own-formula.svelte';
  import StepList from './step-list.svelte';
  import type { StepScope } from './vocabulary';

  interface Props {
    label: string;
    steps: Step[];
    scope: StepScope;
    /** Whether a step may be a save, as one that follows from a save may not. */
    saves?: boolean;
    onchange: (steps: Step[]) => unknown;
  }

  let { label, steps, scope, saves, onchange }: Props = $props();
  const { names, counters } = $derived(scope);

  const labels = {
    save: 'Ask a save',
    table: 'Roll on a table',
    counter: 'Change a counter',
    lose: 'Lower an ability for good',
    xp: 'Give or take XP',
    stabilize: 'Become stable',
  };
  const saveNames = Object.fromEntries(saveIds.map((save) => [save, statNames[save]]));
  const labelOf = (step: Step) => (step.kind === 'outcome' ? outcomeLabel(step.outcome) : labels[step.kind]);

  const blanks: Step[] = $derived([
    ...(saves ? [{ kind: 'save', save: 'fort', dc: '15', failure: [], success: [] } satisfies Step] : []),
    { kind: 'table', table: { die: 6, rows: [{ from: 1, to: 6, title: 'Nothing' }] } },
    { kind: 'counter', counter: Object.keys(counters).at(-1) ?? '', amount: '1' },
    ...outcomeKinds.map(({ blank }): Step => ({ kind: 'outcome', outcome: titled(blank, scope.title) })),
    { kind: 'lose', ability: 'con', amount: '1' },
    { kind: 'xp', amount: '100' },
    { kind: 'stabilize' },
  ]);
  const items = $derived(blanks.map((blank) => ({ label: labelOf(blank), run: () => onchange([...steps, blank]) })));
</script>

<div role="group" aria-label={label} class="stack steps">
  <div class="row">
    <span class="caption">{label}</span>
    <Menu label="Add a step" small {items}>{#snippet trigger()}<Plus /> Add a step{/snippet}</Menu>
  </div>
  {#each steps as step, index (index)}
    {const set = (fields: Partial<Step>) => onchange(withItem(steps, index, patched(step, fields)))}
    <OutcomeCard title={labelOf(step)} onremove={() => onchange(withItem(steps, index, null))}>
      <div class="row wrap fields">
        {#if scope.other ?? step.other}
          <SelectField
            label="For"
            value={step.other ? 'other' : 'self'}
            options={{ self: 'The creature', other: sentenceCase(scope.other ?? 'nobody') }}
            onchange={(who) => set({ other: who === 'other' || undefined })}
          />
        {/if}
        {#if step.kind === 'save'}
          <SelectField label="Save" value={step.save} options={saveNames} onchange={(save: Save) => set({ save })} />
          <OwnFormula label="DC" value={step.dc} {names} onchange={(dc) => set({ dc })} />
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
        {:else if step.kind === 'outcome'}
          <div class="grow">
            <OutcomeFields outcome={step.outcome} {names} onchange={(outcome) => set({ outcome })} />
          </div>
        {/if}
        {#if 'amount' in step}<OwnFormula
            label="Amount"
            value={step.amount}
            {names}
            onchange={(amount) => set({ amount })}
          />{/if}
      </div>
      {#if step.kind === 'table'}
        <RollTableField label="Table" value={step.table} {names} onchange={(table) => set({ table })} />
      {:else if step.kind === 'save'}
        {const inner = $derived({ ...scope, other: undefined })}
        <StepList
          label="On a failure"
          steps={step.failure}
          scope={inner}
          onchange={(failure) => set({ failure: failure as PlainStep[] })}
        />
        <StepList
          label="On a success"
          steps={step.success}
          scope={inner}
          onchange={(success) => set({ success: success as PlainStep[] })}
        />
      {/if}
    </OutcomeCard>
  {/each}
</div>

<style>
  .steps {
    gap: var(--space-2);
  }

  .fields {
    align-items: start;
  }
</style>
