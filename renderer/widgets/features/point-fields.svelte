<script lang="ts">
  import type { UsageWords } from '#shared/features/usages';
  import type { Part, PartOf } from '#shared/model/part';
  import { sentenceCase } from '#shared/model/words';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import OwnFormula from './own-formula.svelte';
  import StepList from './step-list.svelte';
  import UsageField from './usage-field.svelte';
  import { firstSubject, stepScope, typed, usagesIn, type Vocabulary } from './vocabulary';

  interface Props {
    part: PartOf<'number' | 'stage' | 'trigger' | 'instead'>;
    vocabulary: Vocabulary;
    title: string;
    onchange: (part: Part) => unknown;
  }

  let { part, vocabulary, title, onchange }: Props = $props();

  const usages = $derived(usagesIn(vocabulary, part.kind));
  const usage = $derived(usages.find((each) => each.point === part.point && each.case === part.case));
  const names = $derived({
    ...usage?.names,
    ...(usage?.sees === 'values' ? vocabulary.plainCounters : vocabulary.names),
  });
  const dice = $derived(usage?.dice ?? false);
  const canAsk = (at?: UsageWords) => (part.kind === 'number' ? at?.dice : !at?.sees);
  const set = (fields: Partial<Part>) => onchange(patched<Part>(part, fields));

  /** A formula that has not been touched gives way to the new number's, and so does one that could not stand there. */
  function choose(chosen: UsageWords | undefined) {
    if (!chosen) return;
    const reference = { point: chosen.point, case: chosen.case };
    if (!('formula' in part)) return set(reference);
    const fresh = part.formula === usage?.start || usage?.options || chosen.options;
    const subject = firstSubject(chosen, vocabulary);
    set({
      ...reference,
      subject,
      ...(fresh && { formula: chosen.start }),
      ...(!canAsk(chosen) && { ask: undefined, steps: undefined }),
    });
  }
</script>

<div class="stack">
  <div class="row wrap fields">
    <UsageField label={'formula' in part ? 'Number' : 'When a creature'} {usages} value={part} onchange={choose} />
    {#if 'formula' in part}
      {#if usage?.subject?.counter}
        <SelectField
          label={usage.subject.label}
          value={part.subject ?? ''}
          options={{ [part.subject ?? '']: 'Choose one', ...vocabulary.counters }}
          onchange={(subject) => set({ subject })}
        />
      {:else if usage?.subject}
        <TextField
          label={usage.subject.label}
          value={part.subject}
          maxlength={300}
          size={28}
          onchange={(subject) => set({ subject })}
        />
      {/if}
      {#if usage?.options}
        <SelectField
          label="Answer"
          value={part.formula}
          options={Object.entries(usage.options).map(([value, label]) => ({ value, label: sentenceCase(label) }))}
          onchange={(formula) => set({ formula })}
        />
      {:else}
        <OwnFormula label="Formula" value={part.formula} {names} {dice} onchange={(formula) => set({ formula })} />
      {/if}
    {/if}
  </div>
  <div class="row wrap fields">
    <OwnFormula
      label="If"
      value={part.condition}
      {names}
      {dice}
      test
      empty="Always"
      onchange={(text) => set({ condition: typed(text) })}
    />
    {#if canAsk(usage)}
      <TextField
        label="And you answer yes to"
        placeholder="No question"
        value={part.ask}
        maxlength={200}
        size={24}
        onchange={(text) => set({ ask: typed(text) })}
      />
    {/if}
  </div>
  {#if canAsk(usage) && (part.kind !== 'number' || part.ask || part.steps)}
    <StepList
      label={part.kind === 'instead' ? 'Instead' : 'Then'}
      steps={part.steps ?? []}
      scope={stepScope(vocabulary, title, usage?.other, usage?.names)}
      onchange={(steps) => set({ steps: 'formula' in part && steps.length === 0 ? undefined : steps })}
    />
  {/if}
</div>

<style>
  .fields {
    align-items: start;
  }
</style>
