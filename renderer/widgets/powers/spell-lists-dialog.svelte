<script lang="ts">
  import type { Sheet } from '#shared/model/sheet';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import SpellLists from './spell-lists.svelte';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();

  let changes: Partial<Sheet> = {};

  async function onsubmit() {
    const sheet = { ...creature.sheet, ...changes };
    if (await client.run({ type: 'creature.edit', creature: creature.id, sheet })) onclose();
  }
</script>

<Dialog title="{creature.name}’s spells" width="48rem" {onclose} {onsubmit}>
  <SpellLists sheet={creature.sheet} castingClasses={creature.castingClasses} onchange={(typed) => (changes = typed)} />
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Save</Button>
  {/snippet}
</Dialog>
