<script lang="ts">
  import { clamp } from 'es-toolkit';
  import { figure } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';

  let { creature }: { creature: CreatureView } = $props();

  /** Zero stands at the same place on every bar, so that a column of them can be read at a glance. */
  const ZERO = 20;

  const max = $derived(creature.figures.maxHp ?? 1);
  const deadAt = $derived(creature.figures.deadAt ?? 0);
  const share = (part: number, whole: number) => (whole > 0 ? clamp(part / whole, 0, 1) : 0);
  const above = (hp: number) => ZERO + (100 - ZERO) * share(hp, max);
  const stops = $derived({
    below: ZERO * (1 - share(-creature.hp, -deadAt)),
    fresh: above(creature.hp - creature.nonlethal),
    hp: above(creature.hp),
  });
</script>

<!-- One element, painted by a gradient: a long order has hundreds. -->
<span
  role="meter"
  aria-label="Hit points"
  aria-valuemin={deadAt}
  aria-valuemax={max}
  aria-valuenow={Math.max(deadAt, creature.hp)}
  aria-valuetext="{figure(creature.hp)} of {max}{creature.figures.deadAt === null
    ? ''
    : `; ${creature.fate} at ${figure(deadAt)}`}"
  style="--zero: {ZERO}%; --below: {stops.below}%; --fresh: {stops.fresh}%; --hp: {stops.hp}%"
  class={{
    low: creature.hp * 4 <= max,
    unliving: deadAt === 0,
    fallen: creature.life === 'dead' || creature.life === 'out',
  }}
></span>

<style>
  span {
    --fill: var(--heal);
    --under: color-mix(in srgb, var(--harm) 22%, transparent);
    --track: color-mix(in srgb, var(--ink) 14%, transparent);
    display: block;
    min-width: 3rem;
    height: var(--bar-height, 0.375rem);
    border-radius: 1px;
    background: linear-gradient(
      90deg,
      var(--under) var(--below),
      var(--harm) 0 calc(var(--zero) - 2px),
      transparent 0 var(--zero),
      var(--fill) 0 var(--fresh),
      color-mix(in srgb, var(--fill) 45%, transparent) 0 var(--hp),
      var(--track) 0
    );
  }

  .low {
    --fill: var(--harm);
  }

  /* The dead may have hit points left, which must not look like health. */
  .fallen {
    --fill: var(--line-strong);
    --harm: var(--line-strong);
  }

  .unliving {
    --under: transparent;
  }
</style>
