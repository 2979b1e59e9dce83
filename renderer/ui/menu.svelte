<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './button.svelte';
  import Popover from './popover.svelte';
  import { roveFocus } from './rove-focus';
  import type { MenuItem } from './types';

  interface Props extends Omit<ComponentProps<typeof Popover>, 'children' | 'role' | 'open'> {
    items: readonly (MenuItem | 'separator')[];
  }

  let { items, ...popover }: Props = $props();
</script>

<Popover role="menu" variant="quiet" {...popover}>
  {#snippet children(close)}
    <div role="presentation" onkeydown={(event) => (event.key === 'Tab' ? close() : roveFocus(event))}>
      {#each items as item, index (index)}
        {#if item === 'separator'}
          <hr />
        {:else}
          <Button
            role="menuitem"
            variant="quiet"
            icon={item.icon}
            keys={item.keys}
            disabled={item.disabled}
            onclick={() => {
              const { run } = item;
              close();
              run();
            }}
          >
            <span class={['grow truncate', { harm: item.danger }]}>{item.label}</span>
          </Button>
        {/if}
      {/each}
    </div>
  {/snippet}
</Popover>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 11rem;
    max-width: 22rem;
  }

  span {
    padding-right: var(--space-3);
    text-align: left;
  }

  span:not(.harm) {
    color: var(--ink);
  }

  hr {
    margin-block: var(--space-1);
  }
</style>
