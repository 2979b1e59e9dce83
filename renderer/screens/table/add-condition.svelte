<script lang="ts">
  import { conditions } from '#shared/model/tables/conditions';
  import { formatSpan } from '#shared/model/time';
  import { conditionIds, type ConditionId } from '#shared/model/vocabulary';
  import { client } from '../../client/client.svelte';
  import Picker from '../../ui/picker.svelte';
  import { search } from '../../ui/search';
  import Segmented from '../../ui/segmented.svelte';
  import { readTimed } from '../../widgets/table/shorthand';

  let { creatures, close }: { creatures: string[]; close: () => void } = $props();

  let query = $state('');
  const typed = $derived(readTimed(query));
  const spans = [
    { value: null, label: 'Until ended' },
    ...[1, 2, 3, 4, 5, 10].map((value) => ({ value, label: String(value) })),
  ];
  let clicked = $state<number | null>(null);
  const rounds = $derived(typed.rounds ?? clicked);
  const nameOf = (id: ConditionId) => conditions[id].name;

  function pick(condition: ConditionId) {
    client.run({ type: 'effect.condition', creatures, condition, rounds });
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
    --list-height="15rem"
  >
    {#snippet row(id)}
      <span>{nameOf(id)}</span>
      <small class="soft grow truncate" title={conditions[id].summary}>{conditions[id].summary}</small>
    {/snippet}
  </Picker>
  <Segmented
    label="Rounds"
    options={spans}
    value={typeof rounds === 'string' ? NaN : rounds}
    onchange={(value) => {
      clicked = value;
      query = typed.name;
    }}
  />
  <small class="soft">
    {#if rounds === null}
      Lasts until you end it. Type 3 or 1d4 for rounds, or 10m, 2h, 1d.
    {:else}
      Lasts {typeof rounds === 'string' ? `${rounds} rounds, rolled for each` : formatSpan(rounds)}.
    {/if}
  </small>
</div>

<style>
  div {
    width: 27rem;
  }

  span {
    flex: none;
    min-width: 6.5rem;
  }
</style>
