<script lang="ts">
  import { clamp } from 'es-toolkit';
  import { figure } from '#shared/model/words';
  import type { PublicCreature } from '#shared/views/players-view';

  let { creature }: { creature: PublicCreature } = $props();

  const { hp, health, down, fromDeath } = $derived(creature);
  const share = $derived(hp ? clamp(hp.current / hp.max, 0, 1) : 1);
</script>

<div>
  {#if hp && hp.current > 0 && !down}
    <b>{hp.current}</b> / {hp.max}
    <span style:--share="{share * 100}%" style:--fill={share > 0.25 ? 'var(--heal)' : 'var(--harm)'}></span>
  {:else if hp}
    <b class="harm">{health}</b>
    {#if health !== 'Dead'}{figure(hp.current)}{/if}
  {:else}
    <i class={{ harm: (!down || creature.side === 'party') && health !== 'Unhurt' }}>{health}</i>
  {/if}
  {#if fromDeath !== null}<small>{fromDeath} from death</small>{/if}
</div>

<style>
  div {
    flex: none;
    min-width: 5.5em;
    color: var(--ink-soft);
    font-size: 1.1em;
    text-align: var(--align, right);
    white-space: nowrap;
  }

  b:not(.harm) {
    color: var(--ink);
  }

  small {
    display: block;
    font-size: 0.91em;
  }

  i {
    font-weight: 500;
  }

  span {
    display: block;
    height: 0.25em;
    margin-top: 0.15em;
    border-radius: 0.125em;
    background: linear-gradient(to right, var(--fill) var(--share), var(--line) 0);
  }
</style>
