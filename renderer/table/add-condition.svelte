<script lang="ts">
  import { conditions } from '#shared/content/conditions';
  import { formatSpan } from '#shared/model/time';
  import { conditionIds, type ConditionId } from '#shared/model/vocabulary';
  import { client } from '../app/client.svelte';
  import Picker from '../ui/picker.svelte';
  import { search } from '../ui/search';
  import { readTimed } from './shorthand';

  let { creatures, close }: { creatures: string[]; close: () => void } = $props();

  let query = $state('');
  const typed = $derived(readTimed(query));
  const nameOf = (id: ConditionId) => conditions[id].name;

  function pick(condition: ConditionId) {
    client.run({ type: 'effect.condition', creatures, condition, rounds: typed.rounds });
    close();
  }
</script>

<div class="stack">
  <Picker
    label="Condition and rounds"
    placeholder="Condition and rounds: stunned 3"
    items={search(conditionIds.toSorted(), typed.name, nameOf)}
    filter={false}
    text={nameOf}
    onpick={pick}
    empty="No such condition."
    bind:query
  >
    {#snippet row(id)}
      <span>{nameOf(id)}</span>
      <small class="soft grow truncate" title={conditions[id].summary}>{conditions[id].summary}</small>
    {/snippet}
  </Picker>
  <small class="soft">
    {typed.rounds === null
      ? 'Lasts until you end it. Add 3 for rounds, or 10m, 2h, 1d.'
      : `Lasts ${formatSpan(typed.rounds)}.`}
  </small>
</div>

<style>
  div {
    width: 25rem;
  }
</style>
