<script lang="ts">
  import type { CharacterClass } from '#shared/model/content';
  import { spellTableNames } from '#shared/model/tables/spell-tables';
  import { abilities } from '#shared/model/vocabulary';
  import ListField from '../../../ui/list-field.svelte';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import { abilityOptions } from '../options';

  interface Props {
    entry: CharacterClass;
    levelsIn: (items: string[]) => number[];
  }

  let { entry = $bindable(), levelsIn }: Props = $props();

  const lists = { '': 'Any spell', ...Object.fromEntries(spellTableNames.map((name) => [name, name])) };
</script>

<div class="row wrap">
  <SelectField
    label="Casts by"
    value={entry.castingAbility ?? ''}
    options={abilityOptions}
    onchange={(chosen) => (entry.castingAbility = abilities.find((each) => each === chosen))}
  />
  <SelectField
    label="Magic"
    value={entry.magic ?? 'divine'}
    options={{ arcane: 'Arcane', divine: 'Divine' }}
    onchange={(magic) => (entry.magic = magic)}
  />
  <SelectField
    label="Spells a day as"
    value={entry.spellTable ?? 'Wizard'}
    options={spellTableNames}
    onchange={(table) => (entry.spellTable = table)}
  />
  <SelectField
    label="Spell list"
    value={entry.spellList ?? ''}
    options={lists}
    onchange={(list) => (entry.spellList = list || undefined)}
  />
  <ListField
    label="Swaps a known spell at"
    placeholder="4, 6, 8"
    value={entry.swapsSpells}
    onchange={(list) => (entry.swapsSpells = levelsIn(list))}
  />
</div>
<div class="row wrap" style:gap="var(--space-4)">
  <Switch
    label="Casts cures spontaneously"
    checked={entry.spontaneous === 'cures'}
    onchange={(on) => (entry.spontaneous = on ? 'cures' : undefined)}
  />
  <Switch
    label="Summons spontaneously"
    checked={entry.spontaneous === 'summons'}
    onchange={(on) => (entry.spontaneous = on ? 'summons' : undefined)}
  />
  <Switch
    label="Casts freely in light armor"
    checked={entry.castsInLightArmor ?? false}
    onchange={(on) => (entry.castsInLightArmor = on)}
  />
  <Switch label="Never silent" checked={entry.alwaysVerbal ?? false} onchange={(on) => (entry.alwaysVerbal = on)} />
</div>
