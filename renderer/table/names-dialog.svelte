<script lang="ts">
  import { untrack } from 'svelte';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../app/client.svelte';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Field from '../ui/field.svelte';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();

  let names = $state(untrack(() => ({ own: creature.name, shown: creature.alias ?? '' })));

  async function save() {
    const shown = names.shown.trim() || null;
    const { id, name, alias = null } = creature;
    if (names.own !== name && !(await client.run({ type: 'creature.edit', creature: id, name: names.own }))) return;
    if (shown !== alias && !(await client.run({ type: 'fight.alias', creature: id, alias: shown }))) return;
    onclose();
  }
</script>

<Dialog title="Name and alias" {onclose} onsubmit={save}>
  <Field label="Name"><input required bind:value={names.own} /></Field>
  <Field label="The players see it as" hint="Leave it empty to show its name.">
    <input placeholder="Hooded figure" bind:value={names.shown} />
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Save</Button>
  {/snippet}
</Dialog>
