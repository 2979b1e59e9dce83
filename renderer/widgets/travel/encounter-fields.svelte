<script lang="ts">
  import type { TravelPlan } from '#shared/model/journey';
  import { DocumentList } from '../../client/document-list.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';

  let { encounters = $bindable() }: { encounters: TravelPlan['encounters'] } = $props();

  const tables = new DocumentList('table');
  const options = $derived([
    { value: '', label: 'The bestiary' },
    ...(tables.all ?? []).map(({ id, value }) => ({ value: id, label: value.name })),
  ]);
</script>

<div class="bottom row wrap">
  <NumberField label="Encounter chance, %" required min={0} max={100} bind:value={encounters.chance} />
  <SelectField label="Rolled" options={{ day: 'Each day', hour: 'Each hour' }} bind:value={encounters.every} />
  <SelectField
    label="Roll on"
    {options}
    value={encounters.table ?? ''}
    onchange={(id) => (encounters.table = id || undefined)}
  />
</div>
