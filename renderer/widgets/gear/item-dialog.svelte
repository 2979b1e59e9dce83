<script lang="ts">
  import { isEqual } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { titleOf } from '#shared/model/item-figures';
  import { marketPrice } from '#shared/content/items/making';
  import type { Owned } from '#shared/model/item';
  import { gold } from '#shared/model/words';
  import DraftDialog from '../../ui/draft-dialog.svelte';
  import Field from '../../ui/field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import TextField from '../../ui/text-field.svelte';
  import ItemFields from './item-fields.svelte';

  type Draft = Omit<Owned, 'id'>;
  interface Props {
    item: Draft;
    /** With `keep`, it also goes into the campaign's list of items. */
    onsave: (item: Draft, keep: boolean) => Promise<boolean>;
    onclose: () => void;
  }

  let { item: given, onsave, onclose }: Props = $props();

  const before = untrack(() => given);
  let item = $state(structuredClone(before));
  let keep = $state(false);

  const hands = [
    { value: undefined, label: 'The main hand' },
    { value: 'off', label: 'The off hand' },
    { value: 'both', label: 'Both hands' },
  ] as const;

  async function save() {
    if (await onsave($state.snapshot(item), keep)) onclose();
  }
</script>

<DraftDialog
  title={titleOf(item) || 'Your own item'}
  width="44rem"
  action="Save"
  form
  changed={() => !isEqual($state.snapshot(item), before)}
  onsave={save}
  {onclose}
>
  <div class="row">
    <div class="grow"><TextField label="Name" required maxlength={100} bind:value={item.name} /></div>
    <NumberField label="Quantity" required min={1} bind:value={item.quantity} />
    <OptionalNumber label="Base gp" min={0} step="any" bind:value={item.price} />
    <OptionalNumber label="Pounds" min={0} step="any" bind:value={item.weight} />
    {#if item.weapon?.use === 'light' || item.weapon?.use === 'one-handed'}
      <SelectField label="Held in" options={hands} bind:value={item.hand} />
    {/if}
  </div>
  <ItemFields bind:item />
  <Field label="Full text"><textarea rows="2" bind:value={item.text}></textarea></Field>
  <Switch label="Keep it in the campaign’s list of items, under this name" bind:checked={keep} />
  {#snippet note()}<span class="soft grow">Worth {gold(marketPrice(item) * 100)}</span>{/snippet}
</DraftDialog>
