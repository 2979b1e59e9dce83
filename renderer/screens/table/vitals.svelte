<script lang="ts">
  import type { Combatant } from '#shared/model/state';
  import { figure } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import EffectChips from '../../widgets/creature/effect-chips.svelte';
  import Figure from '../../widgets/creature/figure.svelte';
  import HpBar from '../../widgets/creature/hp-bar.svelte';
  import { standingOf } from './marks';

  let { creature, combatant }: { creature: CreatureView; combatant: Combatant } = $props();

  const shown = [
    ['ac', 'AC', false],
    ['touch', 'Touch', false],
    ['flatFooted', 'Flat', false],
    ['fort', 'Fort', true],
    ['ref', 'Ref', true],
    ['will', 'Will', true],
  ] as const;
  const standing = $derived(standingOf(creature, combatant));
</script>

<div>
  <div class="hp row soft">
    <span class="grow">
      <b class={{ harm: creature.hp <= 0 }}>{figure(creature.hp)}</b>
      {#if creature.temporaryHp > 0}<span class="heal">+{creature.temporaryHp}</span>{/if}
      of <Figure {creature} figure="maxHp" /> hp
    </span>
    {#if creature.figures.deadAt !== null}<small>{creature.fate} at <Figure {creature} figure="deadAt" /></small>{/if}
  </div>
  <HpBar {creature} --bar-height="0.5rem" />
</div>
<dl>
  {#each shown as [key, label, signed] (key)}
    <div>
      <dt class="caption">{label}</dt>
      <dd><Figure {creature} figure={key} {signed} /></dd>
    </div>
  {/each}
</dl>
<EffectChips {creature} {standing} />

<style>
  .hp {
    align-items: baseline;
    height: 1.8125rem;
    white-space: nowrap;
    contain: size layout;
  }

  b {
    font-size: var(--text-xl);
  }

  b:not(.harm) {
    color: var(--ink);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    text-align: center;

    > :nth-child(4) {
      border-left: 1px solid var(--line);
    }
  }

  dt {
    letter-spacing: 0.03em;
  }

  dd {
    font-size: var(--text-lg);
    font-weight: 550;

    > :global(button) {
      min-width: 24px;
      min-height: 24px;
    }
  }
</style>
