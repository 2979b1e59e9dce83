<script lang="ts">
  import { splitAtDice } from '#shared/formula/dice-in-text';
  import { rollDice } from './roll-dice';

  let { text }: { text: string } = $props();
</script>

{#each splitAtDice(text) as part, index (index)}{#if index % 2 === 0}{part}{:else}<button
      type="button"
      class="explained"
      title="Roll {part}"
      onclick={() => rollDice(part)}
    >
      {part}
    </button>{/if}{/each}
