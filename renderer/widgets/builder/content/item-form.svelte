<script lang="ts">
  import { pick } from 'es-toolkit';
  import { bookItems } from '#shared/content/items/catalogue';
  import type { Entry } from '#shared/model/content';
  import ItemFields from '../../gear/item-fields.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import Picker from '../../../ui/picker.svelte';
  import Popover from '../../../ui/popover.svelte';
  import MagicFields from './magic-fields.svelte';

  let { entry = $bindable() }: { entry: Entry<'items'> } = $props();

  function model({ item }: ReturnType<typeof bookItems>[number]) {
    const kept = pick($state.snapshot(entry), ['source', 'forbidden', 'summary', 'text', 'own']);
    entry = { ...structuredClone(item), ...kept, name: entry.name || item.name };
  }
</script>

<div class="row wrap bottom">
  <OptionalNumber label="Base gp" min={0} step="any" bind:value={entry.price} />
  <OptionalNumber label="Pounds" min={0} step="any" bind:value={entry.weight} />
  <Popover label="The book’s items">
    {#snippet trigger()}Start from one of the book’s{/snippet}
    {#snippet children(close)}
      <div style:width="24rem">
        <Picker
          label="Item"
          items={bookItems()}
          text={({ item }) => item.name}
          detail={({ group }) => group}
          onpick={(picked) => (close(), model(picked))}
        />
      </div>
    {/snippet}
  </Popover>
</div>
<ItemFields bind:item={entry} />
<MagicFields bind:item={entry} />
