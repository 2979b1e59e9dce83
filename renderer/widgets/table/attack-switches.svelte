<script lang="ts">
  import type { AttackSwitch } from '#shared/rules/points/attacks';

  interface Props {
    offered: (AttackSwitch & { rule?: string })[];
    value: Record<string, number>;
    outOfTurn?: boolean;
    label?: string;
    /** The ids of those that show before “More…”. */
    usual?: string[];
  }

  let { offered, value = $bindable(), outOfTurn, label = 'Circumstances', usual }: Props = $props();

  let all = $state(false);
  const common = $derived(
    usual ?? [outOfTurn ? 'opportunity' : 'charge', ...offered.flatMap(({ id, common }) => (common ? id : []))],
  );
  const shown = $derived(all ? offered : offered.filter(({ id }) => common.includes(id) || id in value));

  function set(id: string, amount: number) {
    const { [id]: before, ...others } = value;
    value = amount > 0 ? { ...others, [id]: amount } : others;
  }
</script>

<div class="row wrap" role="group" aria-label={label}>
  {#each shown as { id, label, most, rule } (id)}
    {#if most === undefined}
      <button type="button" class="small" aria-pressed={id in value} onclick={() => set(id, id in value ? 0 : 1)}>
        <span class={{ house: rule }} data-entry={label}>{label}</span>
      </button>
    {:else}
      <label class={['row', { on: id in value }]}>
        <span class={{ house: rule }} data-entry={label}>{label}</span>
        <input
          type="number"
          min="0"
          max={most}
          placeholder="0"
          value={value[id] ?? ''}
          oninput={({ currentTarget }) => set(id, Math.min(most, Math.floor(currentTarget.valueAsNumber)))}
          onkeydown={({ key, currentTarget }) => (key === 'Enter' || key === 'Escape') && currentTarget.blur()}
        />
      </label>
    {/if}
  {/each}
  <button type="button" class="small more" aria-expanded={all} onclick={() => (all = !all)}>
    {all ? 'Fewer' : 'More…'}
  </button>
</div>

<style>
  div {
    gap: var(--space-1);
  }

  button,
  label {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: none;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 400;
  }

  .more {
    border-color: transparent;
  }

  label {
    gap: var(--space-1);
    padding-left: var(--space-2);
  }

  [aria-pressed='true'],
  .on {
    border-color: var(--ink);
    background: var(--selected);
    color: var(--ink);
    box-shadow: inset 0 -2px var(--ink);
  }

  input {
    width: 1.75rem;
    min-height: var(--control-sm);
    margin: -1px -1px -1px 0;
    padding: 0;
    text-align: center;
  }
</style>
