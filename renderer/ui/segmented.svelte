<script lang="ts" generics="Value">
  import { roveFocus } from './rove-focus';
  import type { Choice } from './types';

  interface Props {
    label: string;
    options: readonly Choice<Value>[];
    value: Value;
    hideLabel?: boolean;
    /** With this, the control only asks: it moves when `value` does. */
    onchange?: (value: Value) => unknown;
  }

  let { label, options, value = $bindable(), hideLabel, onchange }: Props = $props();
  const tabStop = $derived(options.find((option) => option.value === value) ?? options[0]);
</script>

<div class="segmented">
  {#if !hideLabel}<span aria-hidden="true">{label}</span>{/if}
  <div role="radiogroup" aria-label={label} tabindex="-1" onkeydown={(event) => roveFocus(event)?.click()}>
    {#each options as option (option.value)}
      <button
        type="button"
        role="radio"
        aria-checked={option.value === value}
        tabindex={option === tabStop ? 0 : -1}
        onclick={() => (onchange ? onchange(option.value) : (value = option.value))}
      >
        {option.label}
      </button>
    {/each}
  </div>
</div>

<style>
  .segmented {
    display: grid;
    justify-items: start;
    gap: 0.1875rem;
  }

  span {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 500;
  }

  [role='radiogroup'] {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }

  button {
    min-height: calc(var(--control) - 6px);
    padding-inline: 0.625rem;
    border: 0;
    border-radius: 2px;
    background-color: transparent;
    color: var(--ink-soft);

    &[aria-checked='true'] {
      background: var(--ink);
      color: var(--page);
    }
  }
</style>
