<script lang="ts">
  import { armors, weapons } from '#shared/content/items/arms';
  import type { Item } from '#shared/model/item';
  import ItemFields from '../../gear/item-fields.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import SelectField from '../../../ui/select-field.svelte';
  import MagicFields from './magic-fields.svelte';

  let { entry = $bindable() }: { entry: Item } = $props();

  const models = [...weapons, ...armors];

  function model(chosen: string) {
    const figures = structuredClone(models.find(({ name }) => name === chosen));
    if (figures) Object.assign(entry, { weapon: undefined, armor: undefined }, figures, { name: entry.name });
  }
</script>

<div class="row wrap">
  <SelectField
    label="Take the figures of"
    value="—"
    options={['—', ...models.map(({ name }) => name)]}
    onchange={model}
  />
  <OptionalNumber label="Base gp" min={0} step="any" bind:value={entry.price} />
  <OptionalNumber label="Pounds" min={0} step="any" bind:value={entry.weight} />
</div>
<ItemFields bind:item={entry} />
<MagicFields bind:item={entry} />
