<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import type { Names } from '#shared/formula/names';
  import type { Outcome } from '#shared/model/power';
  import Menu from '../../ui/menu.svelte';
  import { withItem } from '../../ui/patched';
  import OutcomeCard from './outcome-card.svelte';
  import OutcomeFields from './outcome-fields.svelte';
  import { outcomeKinds, outcomeLabel, titled } from './outcome-kinds';

  interface Props {
    outcomes: readonly Outcome[];
    names?: Names;
    /** What a new bonus or penalty is called until it is given a name. */
    title: string;
    onchange: (outcomes: Outcome[]) => unknown;
  }

  let { outcomes, names, title, onchange }: Props = $props();

  const items = $derived(
    outcomeKinds.map(({ label, blank }) => ({ label, run: () => onchange([...outcomes, titled(blank, title)]) })),
  );
</script>

<div class="stack">
  {#each outcomes as outcome, index (index)}
    <OutcomeCard title={outcomeLabel(outcome)} onremove={() => onchange(withItem(outcomes, index, null))}>
      <OutcomeFields {outcome} {names} onchange={(changed) => onchange(withItem(outcomes, index, changed))} />
    </OutcomeCard>
  {/each}
  <div><Menu label="Add an effect" {items} small>{#snippet trigger()}<Plus /> Add an effect{/snippet}</Menu></div>
</div>
