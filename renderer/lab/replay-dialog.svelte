<script lang="ts">
  import { plural } from '#shared/model/words';
  import LogLines from '../log/log-lines.svelte';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import NumberField from '../ui/number-field.svelte';
  import type { Experiment } from './experiment.svelte';

  let { experiment, set, onclose }: { experiment: Experiment; set: number; onclose: () => void } = $props();

  const kinds = {
    victory: 'A victory',
    defeat: 'A defeat',
    anyDeath: 'A death',
    cutOff: 'One that was cut off',
  } as const;
  const result = $derived(experiment.results[set]);
  let fight = $state(0);
</script>

<Dialog title="{result?.name}: blow by blow" width="42rem" {onclose}>
  <div class="choose row wrap">
    <NumberField
      label="Fight"
      min={1}
      max={experiment.plan?.fights}
      value={fight + 1}
      onchange={(value) => (fight = (value ?? 1) - 1)}
    />
    {#each Object.entries(kinds) as [kind, label] (kind)}
      {const example = $derived(result?.totals.examples[kind as keyof typeof kinds])}
      {#if example !== undefined}<Button onclick={() => (fight = example)}>{label}</Button>{/if}
    {/each}
  </div>
  {#await experiment.replay(set, fight) then { ending, rounds, lines }}
    <p class="name">{ending === 'cut off' ? 'Cut off' : `A ${ending}`} after {plural(rounds, 'round')}</p>
    <div role="log"><LogLines {lines} /></div>
  {:catch error}
    <p class="harm">{error.message}</p>
  {/await}
</Dialog>

<style>
  .choose {
    align-items: end;
  }
</style>
