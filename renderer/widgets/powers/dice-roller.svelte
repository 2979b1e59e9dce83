<script lang="ts">
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import { rollDice } from './roll-dice';

  let { close }: { close: () => void } = $props();

  let text = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await rollDice(text.trim() || 'd20')) close();
  }
</script>

<form class="stack" {onsubmit}>
  <Field label="Dice" hint="Such as 3d6+2. Enter alone rolls a d20.">
    <input bind:value={text} autocomplete="off" spellcheck="false" />
  </Field>
  <div class="row">
    {#each ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd%'] as die (die)}
      <Button small data-repeats onclick={() => rollDice(die)}>{die}</Button>
    {/each}
  </div>
</form>
