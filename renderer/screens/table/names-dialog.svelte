<script lang="ts">
  import { untrack } from 'svelte';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();

  const opened = untrack(() => ({ own: creature.name, shown: creature.alias ?? '' }));
  let names = $state({ ...opened });

  async function save() {
    const shown = names.shown.trim();
    const saved = await client.runTogether([
      names.own !== opened.own && { type: 'creature.edit', creature: creature.id, name: names.own },
      shown !== opened.shown && { type: 'fight.alias', creature: creature.id, alias: shown || null },
    ]);
    if (saved) onclose();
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
