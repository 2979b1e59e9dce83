<script lang="ts">
  import NumberField from '../../ui/number-field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import Switch from '../../ui/switch.svelte';
  import { setup } from '../../widgets/lab/setup.svelte';

  const { tactics } = setup;
  const targeting = [
    { value: 'focus', label: 'Focus on the weakest' },
    { value: 'spread', label: 'Spread out' },
  ] as const;
</script>

<Segmented label="Both sides" options={targeting} bind:value={tactics.targeting} />
<Switch label="Foes finish off the fallen" bind:checked={tactics.finishOff} />
<Switch label="The disabled fight on" bind:checked={tactics.fightWhenDisabled} />
<Switch label="Open with the best buff" bind:checked={tactics.openWithBuff} />
<div class="pairs">
  <NumberField
    label="Heal below, % of hp"
    min={0}
    max={100}
    value={tactics.healBelow}
    onchange={(value) => (tactics.healBelow = value ?? 0)}
  />
  <NumberField
    label="Foes in an area"
    min={0}
    max={50}
    value={tactics.areaTargets}
    onchange={(value) => (tactics.areaTargets = value ?? 0)}
  />
  <NumberField label="Fights" min={10} max={1_000_000} bind:value={setup.fights} />
  <NumberField label="Seed" min={0} max={1_000_000_000} bind:value={setup.seed} />
</div>

<style>
  .pairs {
    --width: 100%;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
