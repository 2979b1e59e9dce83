<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import type { Power } from '#shared/model/power';
  import { extentText } from '#shared/model/power-extent';
  import { statNames } from '#shared/model/vocabulary';
  import Button from '../../ui/button.svelte';
  import { withItem } from '../../ui/patched';

  interface Props {
    powers: Power[];
    /** They come with a hit, and so have no action, area or uses of their own. */
    rider?: boolean;
  }

  let { powers = $bindable(), rider = false }: Props = $props();

  let open = $state<number | null>(null);

  function add() {
    let number = 1;
    while (powers.some(({ key }) => key === `own-power-${number}`)) number++;
    powers = [...powers, { key: `own-power-${number}`, name: '', outcomes: [] }];
    open = powers.length - 1;
  }

  function replace(index: number, power: Power | null) {
    powers = withItem(powers, index, power);
    if (!power) open = null;
  }

  const gist = ({ save, uses, ...power }: Power) =>
    [
      extentText(power, power.casterLevel),
      save && `${statNames[save.kind]}${typeof save.dc === 'number' ? ` DC ${save.dc}` : ''}`,
      uses && `${uses}/day`,
    ]
      .filter(Boolean)
      .join(', ');
</script>

<div class="stack">
  <div class="row wrap">
    {#if rider && powers.length > 0}<small class="soft">On a hit</small>{/if}
    {#each powers as power, index (index)}
      <Button small aria-pressed={open === index} onclick={() => (open = open === index ? null : index)}>
        {power.name || 'Unnamed'}
        {#if gist(power)}<span class="soft">{gist(power)}</span>{/if}
      </Button>
    {/each}
    <Button small variant={rider ? 'quiet' : 'plain'} icon={Plus} onclick={add}>
      {rider ? 'Add poison, drain or another effect of a hit' : 'Add a power'}
    </Button>
    {#if !rider && powers.length === 0}<small class="faint">A breath weapon, a gaze, an aura.</small>{/if}
  </div>
  {#if open !== null && powers[open]}
    {const index = $derived(open)}
    {#await import('./power-form.svelte') then { default: PowerForm }}
      {#key index}
        <PowerForm power={powers[index] as Power} {rider} onchange={(power) => replace(index, power)} />
      {/key}
    {/await}
  {/if}
</div>
