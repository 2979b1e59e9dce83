<script lang="ts">
  import { listed, plural } from '#shared/model/words';
  import type { FightResult } from '#shared/simulation/fight';
  import LogLines from '../../widgets/log/log-lines.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import type { Experiment } from '../../widgets/lab/experiment.svelte';

  let { experiment, set, onclose }: { experiment: Experiment; set: number; onclose: () => void } = $props();

  const kinds = {
    victory: 'A victory',
    defeat: 'A defeat',
    anyDeath: 'A death',
    cutOff: 'Cut off',
  } as const;
  const sets = $derived(experiment.results.map(({ name }, index) => ({ value: `${index}`, label: name })));
  const examples = $derived(experiment.results[set]?.totals.examples);
  let fight = $state(0);

  function outcome({ ending, rounds, fates }: FightResult) {
    const dead = experiment.names.filter((_, member) => fates[member]?.died);
    const toll = dead.length > 0 ? `${listed(dead)} ${dead.length > 1 ? 'die' : 'dies'}` : 'Nobody dies';
    return `${ending === 'cut off' ? 'Cut off' : `A ${ending}`} after ${plural(rounds, 'round')}. ${toll}.`;
  }
</script>

<Dialog title="Blow by blow" width="52rem" {onclose}>
  <div class="choose row wrap">
    <NumberField
      label="Fight"
      min={1}
      max={experiment.plan?.fights}
      value={fight + 1}
      onchange={(value) => (fight = (value ?? 1) - 1)}
    />
    <div class="under grow">
      <SelectField label="Under" options={sets} value={`${set}`} onchange={(index) => (set = Number(index))} />
    </div>
    <fieldset>
      <legend>Go to an example</legend>
      <div class="row">
        {#each Object.entries(kinds) as [kind, label] (kind)}
          {const example = $derived(examples?.[kind as keyof typeof kinds])}
          {#if example !== undefined}<Button onclick={() => (fight = example)}>{label}</Button>{/if}
        {/each}
      </div>
    </fieldset>
  </div>
  <div class="fight stack">
    {#await experiment.replay(set, fight) then result}
      <p class="name">{outcome(result)}</p>
      <div class="framed" role="log"><LogLines lines={result.lines} /></div>
    {:catch error}
      <p class="harm">{error.message}</p>
    {/await}
  </div>
</Dialog>

<style>
  legend {
    margin-bottom: var(--space-1);
  }

  .choose {
    align-items: end;
  }

  .under {
    flex-basis: 10rem;
  }

  /* Of a fixed height, so that the choices stay in reach and nothing jumps between fights. */
  .fight {
    height: 100vh;
    min-height: 0;
  }

  [role='log'] {
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;

    :global([data-tone='turn']) {
      margin-top: var(--space-2);
    }
  }
</style>
