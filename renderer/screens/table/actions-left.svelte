<script lang="ts">
  import type { ActionsLeft } from '#shared/rules/fight/acting';
  import { client } from '../../client/client.svelte';

  let { left }: { left: ActionsLeft } = $props();

  const spend = (cost: 'standard' | 'move') => () => client.run({ type: 'fight.spend', cost });
</script>

<div role="group" aria-label="Actions left" title="Click one to mark it as used">
  <button type="button" class="quiet small" disabled={!left.standard} onclick={spend('standard')}>Standard</button>
  <button type="button" class="quiet small" disabled={left.moves === 0} onclick={spend('move')}>Move</button>
</div>

<style>
  div {
    display: flex;
    margin-right: calc(-1 * var(--space-1));
  }

  button {
    padding-inline: var(--space-1);
    font-weight: 400;

    &::before {
      content: '';
      box-sizing: border-box;
      width: 0.55em;
      height: 0.55em;
      border: 1px solid;
      border-radius: 50%;
    }

    &:enabled::before {
      background: currentColor;
    }
  }
</style>
