<script lang="ts">
  import type { Estimate } from '#shared/simulation/estimates';
  import { written, type Notation } from '#shared/simulation/findings';

  interface Props {
    estimate: Estimate;
    /** The value at the bar's far end. */
    scale: number;
    notation: Notation;
    harm?: boolean;
    /** It cannot be told from the first column's. */
    noise?: boolean;
  }

  let { estimate, scale, notation, harm, noise }: Props = $props();

  const share = (value: number) => `${Math.min(100, (100 * value) / (scale || 1))}%`;
</script>

<p class="row wrap">
  <b>
    {#if noise}<span class="noise soft" title="Within the noise of the first column">≈</span>{/if}{written(
      estimate.value,
      notation,
    )}
  </b>
  <small class="faint">{notation.digits(estimate.low)}–{notation.digits(estimate.high)}</small>
</p>
<div class={['track', { harmful: harm }]} aria-hidden="true">
  <div class="bar" style:width={share(estimate.value)}></div>
  <div class="interval" style:left={share(estimate.low)} style:right="calc(100% - {share(estimate.high)})"></div>
</div>

<style>
  p {
    align-items: baseline;
    gap: 0 var(--space-2);
    white-space: nowrap;
  }

  .noise {
    margin-right: 0.15em;
    font-weight: normal;
  }

  .track {
    position: relative;
    height: 0.4rem;
    border-radius: 2px;
    background: var(--sunken);
  }

  .bar {
    height: 100%;
    border-radius: inherit;
    background: var(--ally);
  }

  .harmful .bar {
    background: var(--harm);
  }

  .interval {
    position: absolute;
    inset-block: -2px;
    border-inline: 1px solid var(--ink);
  }
</style>
