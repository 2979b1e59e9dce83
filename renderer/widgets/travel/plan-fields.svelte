<script lang="ts">
  import { mapValues } from 'es-toolkit';
  import type { TravelPlan } from '#shared/model/journey';
  import { climates, conveyances, EASY_HOURS, paces, seasons, terrains, ways } from '#shared/model/tables/overland';
  import type { CreatureView } from '#shared/views/creature-view';
  import NumberField from '../../ui/number-field.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import EncounterFields from './encounter-fields.svelte';

  let { plan = $bindable(), party }: { plan: TravelPlan; party: CreatureView[] } = $props();

  const rides = [
    { value: undefined, label: 'On foot' },
    ...Object.entries(conveyances).map(([value, { name }]) => ({ value: value as TravelPlan['riding'], label: name })),
  ];
  const guides = $derived([
    { value: undefined, label: 'Best at Survival' },
    ...party.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const inDays = $derived(plan.unit === 'days');
</script>

<div class="halves">
  <section class="stack" aria-label="The way">
    <h3 class="caption">The way</h3>
    <div class="bottom row">
      <NumberField
        label={inDays ? 'How long' : 'How far'}
        required
        min={inDays ? 1 : 0.1}
        max={inDays ? 365 : 2000}
        step={inDays ? 1 : 'any'}
        bind:value={plan.length}
      />
      <SelectField label="Measured in" options={{ miles: 'Miles', days: 'Days' }} bind:value={plan.unit} />
      <SelectField label="Going" options={rides} bind:value={plan.riding} />
    </div>
    <div class="bottom row">
      <SelectField label="Terrain" options={mapValues(terrains, ({ name }) => name)} bind:value={plan.terrain} />
      <SelectField label="Route" options={ways} bind:value={plan.way} />
    </div>
    <div class="bottom row">
      <SelectField label="Pace" options={paces} bind:value={plan.pace} />
      <NumberField label="Hours a day" required min={1} max={16} bind:value={plan.hours} />
      {#if plan.pace === 'hustle'}
        <NumberField label="Hours hustled" required min={1} max={16} bind:value={plan.hustled} />
      {/if}
    </div>
    {#if plan.hours > EASY_HOURS}<small class="soft">Each hour past the eighth is a forced march.</small>{/if}
    {#if plan.way === 'trackless' || plan.pace === 'forage'}
      <div class="bottom row">
        <SelectField label="Guide" options={guides} bind:value={plan.guide} />
        {#if plan.way === 'trackless'}
          <div>
            <Switch label="Has a map" bind:checked={plan.map} />
            <Switch label="Takes 10" bind:checked={plan.takeTen} />
          </div>
        {/if}
      </div>
    {/if}
  </section>
  <section class="stack" aria-label="Weather and camp">
    <h3 class="caption">Weather and camp</h3>
    <div class="bottom row">
      <SelectField label="Climate" options={climates} bind:value={plan.climate} />
      {#if plan.climate === 'temperate'}<SelectField label="Season" options={seasons} bind:value={plan.season} />{/if}
      <OptionalNumber label="°F by day" placeholder="Usual" min={-20} max={140} bind:value={plan.temperature} />
    </div>
    <Switch label="Roll each day’s weather" bind:checked={plan.rollWeather} />
    <Switch label="Press on through storms" bind:checked={plan.pressOn} />
    <Switch
      label="Everyone has winter clothing"
      hint="Otherwise only a worn cold weather outfit counts."
      bind:checked={plan.clothed}
    />
    <Switch label="The camp gives shelter" bind:checked={plan.shelter} />
    <Switch label="Keep watches" bind:checked={plan.watches} />
    <Switch label="Count rations" hint="They come from gear and the stash." bind:checked={plan.rations} />
  </section>
</div>
<EncounterFields bind:encounters={plan.encounters} />

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-5);
    align-items: start;
  }
</style>
