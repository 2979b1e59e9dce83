<script lang="ts">
  import type { Power } from '#shared/model/power';
  import SelectField from '../../ui/select-field.svelte';
  import Duration from './outcome-duration.svelte';
  import { powerNames } from './outcome-kinds';

  type Persistence = Power['persists'];

  let { persists, onchange }: { persists: Persistence; onchange: (persists: Persistence) => unknown } = $props();

  const USUAL_ROUNDS = '10';
  const kinds = {
    once: 'Works once and is gone',
    stays: 'Stays, and meets whoever enters',
    all: 'Stays, and works on all in it each round',
    unaffected: 'Stays, and tries again each round on the unaffected',
  };

  function choose(kind: keyof typeof kinds) {
    const rounds = persists?.rounds || USUAL_ROUNDS;
    onchange(kind === 'once' ? undefined : { rounds, ...(kind !== 'stays' && { repeats: kind }) });
  }
</script>

<div class="row wrap bottom">
  <SelectField
    label="The area"
    value={persists ? (persists.repeats ?? 'stays') : 'once'}
    options={kinds}
    onchange={choose}
  />
  {#if persists}
    <Duration
      rounds={persists.rounds}
      names={powerNames}
      onchange={(rounds = '') => onchange({ ...persists, rounds })}
    />
  {/if}
</div>
