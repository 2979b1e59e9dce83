<script lang="ts">
  import { isEqual } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { titleOf } from '#shared/model/item-figures';
  import { marketPrice } from '#shared/content/items/making';
  import { bookItem } from '#shared/content/items/catalogue';
  import { recipeOf } from '#shared/content/items/recipe';
  import { recipeText } from './describe';
  import type { Owned } from '#shared/model/item';
  import { gold, sentenceCase } from '#shared/model/words';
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
    onsave: (item: Draft, keep: boolean, crafted: boolean) => Promise<boolean>;
    /** Its owner could craft what is changed here. */
    improving?: boolean;
    onclose: () => void;
  }

  let { item: given, onsave, improving = false, onclose }: Props = $props();

  const before = untrack(() => given);
  let item = $state(structuredClone(before));
  let keep = $state(false);
  let crafts = $state(false);
  const recipe = $derived(
    improving && marketPrice(item) > marketPrice(before) ? recipeOf(item, item.quantity, before) : null,
  );
  const about = bookItem(before.stock ?? '');
  const casterLevel = $derived(item.spell?.casterLevel ?? item.staff?.casterLevel ?? item.casterLevel);

  const hands = [
    { value: undefined, label: 'The main hand' },
    { value: 'off', label: 'The off hand' },
    { value: 'both', label: 'Both hands' },
  ] as const;

  async function save() {
    if (await onsave($state.snapshot(item), keep, crafts && !!recipe)) onclose();
  }
</script>

<DraftDialog
  title={titleOf(item) || 'Your own item'}
  width="50rem"
  action="Save"
  form
  changed={() => !isEqual($state.snapshot(item), before)}
  onsave={save}
  {onclose}
>
  {#if item.aura}
    <small class="soft">{sentenceCase(item.aura)} aura{casterLevel ? `, caster level ${casterLevel}` : ''}.</small>
  {/if}
  {#if about && about.item.aura}
    <p class="soft about">{about.description}</p>
    {#each about.leftToDm as clause (clause)}<small class="soft">Left to you: {clause}</small>{/each}
  {/if}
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
  <div class="row wrap bottom">
    <TextField
      label="Until it is identified, the players know it as"
      maxlength={100}
      size={30}
      value={item.unidentified ?? ''}
      onchange={(guise) => (item.unidentified = guise.trim() || undefined)}
    />
    <TextField
      label="If cursed, it comes off only with"
      maxlength={100}
      value={item.cursed?.freedBy ?? ''}
      onchange={(way) =>
        (item.cursed = way.trim() || before.cursed ? { ...item.cursed, freedBy: way.trim() || undefined } : undefined)}
    />
  </div>
  {#if recipe}<Switch label="Its owner crafts this, for {recipeText(recipe)}" bind:checked={crafts} />{/if}
  <Field label="Full text"><textarea rows="2" bind:value={item.text}></textarea></Field>
  <Switch label="Keep it in the campaign’s list of items, under this name" bind:checked={keep} />
  {#snippet note()}<span class="soft grow">Worth {gold(Math.round(marketPrice(item) * 100))}</span>{/snippet}
</DraftDialog>

<style>
  .about {
    white-space: pre-line;
  }
</style>
