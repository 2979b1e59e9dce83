<script lang="ts">
  import type { Names } from '#shared/formula/names';
  import type { ModifierRecipe as Modifier } from '#shared/model/passive-features';
  import { bonusTypes, statNames } from '#shared/model/vocabulary';
  import Field from '../../ui/field.svelte';
  import FormulaField from '../../ui/formula-field.svelte';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import { tagsIn } from './outcome-kinds';

  interface Props {
    modifier: Modifier;
    names: Names;
    dice?: boolean;
    onchange: (modifier: Modifier) => unknown;
  }

  let { modifier, names, dice, onchange }: Props = $props();
  const set = (fields: Partial<Modifier>) => onchange(patched(modifier, fields));
</script>

<SelectField label="Statistic" value={modifier.stat} options={statNames} onchange={(stat) => set({ stat })} />
<FormulaField label="Modifier" value={String(modifier.amount)} {names} {dice} onchange={(amount) => set({ amount })} />
<SelectField label="Type" value={modifier.type ?? 'untyped'} options={bonusTypes} onchange={(type) => set({ type })} />
<Field label="Only for">
  <input
    size="14"
    placeholder="melee, vs undead"
    value={modifier.when?.join(', ')}
    onchange={(event) =>
      set({ when: event.currentTarget.value.trim() ? tagsIn(event.currentTarget.value) : undefined })}
  />
</Field>
