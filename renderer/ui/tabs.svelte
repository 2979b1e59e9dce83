<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';
  import { roveFocus } from './rove-focus';
  import type { Choice } from './types';

  interface Props {
    label: string;
    tabs: readonly Choice<Value>[];
    value: Value;
    /** The chosen tab's content. */
    children: Snippet;
  }

  let { label, tabs, value = $bindable(), children }: Props = $props();
  const id = $props.id();
</script>

<div role="tablist" aria-label={label} tabindex="-1" onkeydown={(event) => roveFocus(event)?.click()}>
  {#each tabs as tab (tab.value)}
    <button
      type="button"
      role="tab"
      id="{id}-{tab.value}"
      aria-selected={tab.value === value}
      aria-controls={id}
      tabindex={tab.value === value ? 0 : -1}
      onclick={() => (value = tab.value)}
    >
      {tab.label}
    </button>
  {/each}
</div>
<div {id} role="tabpanel" aria-labelledby="{id}-{value}">{@render children()}</div>

<style>
  [role='tablist'] {
    display: flex;
    gap: var(--space-4);
    box-shadow: inset 0 -1px var(--line);
  }

  button {
    padding: 0 2px;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--ink-faint);
    font-family: var(--serif);
    font-weight: 600;

    &:hover,
    &[aria-selected='true'] {
      color: var(--ink);
    }

    &[aria-selected='true'] {
      border-color: var(--ink);
    }
  }

  [role='tabpanel'] {
    min-height: 0;
    padding-top: var(--space-3);
  }
</style>
