<script lang="ts">
  import type { TravelPlan } from '#shared/model/journey';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';

  let { encounters = $bindable() }: { encounters: TravelPlan['encounters'] } = $props();
</script>

<div class="bottom row wrap">
  <NumberField label="Encounter chance, %" required min={0} max={100} bind:value={encounters.chance} />
  <SelectField label="Rolled" options={{ day: 'Each day', hour: 'Each hour' }} bind:value={encounters.every} />
</div>
