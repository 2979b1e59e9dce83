<script lang="ts">
  import { manifestingTables } from '#shared/content/psionics/tables';
  import type { CharacterClass } from '#shared/model/content';
  import { abilities } from '#shared/model/vocabulary';
  import ListField from '../../../ui/list-field.svelte';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import { abilityOptions } from '../options';

  let { entry = $bindable() }: { entry: CharacterClass } = $props();

  const columns = [
    ['points', 'Power points at each level'],
    ['known', 'Powers known at each level'],
    ['highest', 'Highest power level at each level'],
  ] as const;
  const lists = {
    '': 'Those under its own name',
    ...Object.fromEntries(Object.keys(manifestingTables).map((name) => [name, name])),
  };
</script>

<Switch
  label="Manifests psionic powers"
  checked={!!entry.manifesting}
  onchange={(on) =>
    (entry.manifesting = on ? { ...structuredClone(manifestingTables.Psion), list: 'Psion' } : undefined)}
/>
{#if entry.manifesting}
  {const table = $derived(entry.manifesting)}
  <div class="row wrap">
    <SelectField
      label="Key ability"
      value={table.ability}
      options={abilityOptions}
      onchange={(chosen) => (table.ability = abilities.find((each) => each === chosen) ?? table.ability)}
    />
    <SelectField
      label="Power list"
      value={table.list ?? ''}
      options={lists}
      onchange={(list) => (table.list = list || undefined)}
    />
  </div>
  {#each columns as [column, label] (column)}
    <ListField
      {label}
      value={table[column]}
      onchange={(items) => (table[column] = items.flatMap((item) => item.match(/\d+/g) ?? []).map(Number))}
    />
  {/each}
{/if}
