<script lang="ts">
  import Hourglass from '~icons/lucide/hourglass';
  import { onMount } from 'svelte';

  let { seconds }: { seconds: number } = $props();

  let elapsed = $state(0);
  const left = $derived(Math.max(0, seconds - elapsed));

  onMount(() => {
    const began = Date.now();
    const ticking = setInterval(() => (elapsed = Math.round((Date.now() - began) / 1000)), 1000);
    return () => clearInterval(ticking);
  });
</script>

<span role="timer" aria-label="Time left in this turn" class={['row', { over: left === 0 }]}>
  <Hourglass />{left === 0 ? 'Time' : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`}
</span>

<style>
  span {
    gap: var(--space-1);
    padding-inline: var(--space-1);
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
  }

  .over {
    background: var(--turn);
    color: var(--on-turn);
    font-weight: 600;
  }
</style>
