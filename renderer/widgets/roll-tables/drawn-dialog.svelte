<script lang="ts">
  import Coins from '~icons/lucide/coins';
  import Dices from '~icons/lucide/dices';
  import Swords from '~icons/lucide/swords';
  import { holdingText, isMet, isTreasure } from '#shared/model/holdings';
  import { grounds } from '#shared/model/tables/sighting';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import Switch from '../../ui/switch.svelte';
  import { withReport } from '../log/report';
  import { newSeed } from '../npcs/phrase.svelte';
  import GroundField from './ground-field.svelte';
  import { rolling } from './rolling.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const drawn = $derived(client.campaign?.drawn);
  const met = $derived(drawn?.holdings.filter(isMet) ?? []);
  const treasure = $derived(drawn?.holdings.filter(isTreasure) ?? []);
  const fighting = $derived(!!client.campaign?.fight?.started);
  let ground = $derived(rolling.setting.ground ?? drawn?.ground);
  let feet = $state<number>();
  let sneaking = $state(false);

  async function meet() {
    const made = await client.attempt('drawnEncounter', { seed: newSeed() });
    if (!made.ok) return;
    const { encounter, pictures } = made.value;
    const done = await client.runTogether([
      ...pictures.map((picture) => ({ type: 'picture.save' as const, ...picture })),
      { type: 'table.meet', encounter, ground, feet, sneaking, awake: $state.snapshot(rolling.setting.awake) },
    ]);
    if (!done) return;
    onclose();
    navigation.go('Table');
  }

  function take() {
    if (met.length === 0) onclose();
    return withReport(() => client.run({ type: 'table.take' }));
  }

  const proceed = () => (met.length > 0 ? meet() : treasure.length > 0 ? take() : onclose());
</script>

<Dialog title={drawn?.name ?? 'No roll'} width="36rem" {onclose} onsubmit={proceed}>
  <ol class="plain-list stack" aria-label="Result" aria-live="polite">
    {#each drawn?.rolls ?? [] as { table, roll, text, depth }, index (index)}
      <li style:margin-left="{Math.min(depth, 4) * 1.25}rem">
        <b class="number">{roll}</b>
        <div>
          {#if depth > 0}<div class="caption">{table}</div>{/if}
          <p class="name">{text}</p>
        </div>
      </li>
    {:else}
      <li class="faint">That roll has been undone.</li>
    {/each}
  </ol>
  {#if met.length + treasure.length > 0}
    <div class="row wrap">
      {#each [...met, ...treasure] as holding, index (index)}<Chip>{holdingText(holding)}</Chip>{/each}
    </div>
  {/if}
  {#if met.length > 0 && !fighting}
    <div class="row bottom wrap">
      <GroundField none="No distance or checks" value={ground} onchange={(chosen) => (ground = chosen)} />
      {#if ground}
        <OptionalNumber label="Feet apart" min={0} --width="5rem" value={feet} onchange={(typed) => (feet = typed)} />
        <Switch label="They are sneaking" bind:checked={sneaking} />
      {/if}
    </div>
    {#if ground}
      <p class="faint">
        They can be seen at {feet ?? grounds[ground].sight?.replace('*', ' × ') ?? 60} feet. Both sides’ Spot and Listen checks
        are rolled in secret.
      </p>
    {/if}
  {/if}
  {#snippet footer()}
    {#if rolling.again}<Button icon={Dices} onclick={rolling.again}>Roll again</Button>{/if}
    <span class="grow"></span>
    {#if met.length > 0 && treasure.length > 0}<Button icon={Coins} onclick={take}>Take the treasure</Button>{/if}
    <Button
      type="submit"
      variant="primary"
      data-autofocus
      icon={met.length > 0 ? Swords : treasure.length > 0 ? Coins : undefined}
    >
      {#if met.length > 0}
        {fighting ? 'Add to the fight' : 'Set on the table'}
      {:else}
        {treasure.length > 0 ? 'Take the treasure' : 'Done'}
      {/if}
    </Button>
  {/snippet}
</Dialog>

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: last baseline;
  }

  li:has(p:only-child) {
    align-items: baseline;
  }

  b {
    min-width: 2rem;
    color: var(--ink-soft);
  }

  .name {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }
</style>
