<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import { rememberedIn } from '#shared/model/named-parts';
  import type { Step } from '#shared/model/step';
  import OutcomeCard from '../powers/outcome-card.svelte';
  import Menu from '../../ui/menu.svelte';
  import { withItem } from '../../ui/patched';
  import StepFields from './step-fields.svelte';
  import { blankSteps, stepLabel } from './step-kinds';
  import type { StepScope } from './vocabulary';

  interface Props {
    label: string;
    steps: Step[];
    scope: StepScope;
    onchange: (steps: Step[]) => unknown;
  }

  let { label, steps, scope, onchange }: Props = $props();

  const items = $derived(
    blankSteps(scope).flatMap((group, index) => [
      ...(index > 0 ? ['separator' as const] : []),
      ...group.map((blank) => ({ label: stepLabel(blank), run: () => onchange([...steps, blank]) })),
    ]),
  );
</script>

<div role="group" aria-label={label} class="stack steps">
  <div class="row">
    <span class="caption">{label}</span>
    <Menu label="Add a step" small {items}>{#snippet trigger()}<Plus /> Add a step{/snippet}</Menu>
  </div>
  {#each steps as step, index (index)}
    <OutcomeCard title={stepLabel(step)} onremove={() => onchange(withItem(steps, index, null))}>
      <StepFields
        {step}
        scope={{ ...scope, names: { ...rememberedIn(steps.slice(0, index)), ...scope.names } }}
        onchange={(changed) => onchange(withItem(steps, index, changed))}
      />
    </OutcomeCard>
  {/each}
</div>

<style>
  .steps {
    gap: var(--space-2);
  }
</style>
