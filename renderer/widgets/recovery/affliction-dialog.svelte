<script lang="ts">
  import { describeAffliction } from '#shared/model/affliction-text';
  import { diseases, poisons } from '#shared/content/afflictions';
  import type { Affliction } from '#shared/model/affliction';
  import { client } from '../../client/client.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Picker from '../../ui/picker.svelte';
  import type { DialogProps } from './dialog-props';

  let { creature, onclose }: DialogProps = $props();

  let dc = $state<number | null>(null);

  async function expose(picked: Affliction) {
    const affliction = { ...picked, dc: dc ?? picked.dc };
    if (await client.run({ type: 'affliction.expose', creatures: [creature.id], affliction })) onclose();
  }
</script>

<Dialog title="Poison or disease for {creature.name}" width="40rem" {onclose}>
  <NumberField label="Save DC" placeholder="The book’s" --width="6.5rem" min={0} max={200} bind:value={dc} />
  <Picker
    first
    label="Poison or disease"
    items={[...poisons, ...diseases]}
    text={({ name }) => name}
    detail={describeAffliction}
    onpick={expose}
  />
</Dialog>
