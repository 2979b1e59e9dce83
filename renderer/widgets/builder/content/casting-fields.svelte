<script lang="ts">
  import { range, uniq } from 'es-toolkit';
  import type { CharacterClass } from '#shared/model/content';
  // prettier-ignore
  import { DEFAULT_SPELL_TABLE, rowAt, spellTableNames, spellTables, type SpellTable } from '#shared/model/tables/spell-tables';
  import { abilities } from '#shared/model/vocabulary';
  import { Asked } from '../../../client/asked.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import { abilityOptions } from '../options';
  import { levelsIn } from './lists';
  import OwnList from './own-list.svelte';
  import SpellRows from './spell-rows.svelte';

  let { entry = $bindable() }: { entry: CharacterClass } = $props();

  /** No class can have this name, since names are trimmed. */
  const OWN = ' own';
  const byName = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, name]));

  const spells = new Asked('spellLists', () => ({}));
  const content = new Asked('content', () => ({}));
  const otherLists = $derived(
    (content.value?.classes ?? []).flatMap(({ name, ownList }) => (ownList && name !== entry.name ? name : [])),
  );
  const lists = $derived({
    '': 'Any spell',
    [OWN]: 'A list of its own',
    ...byName(uniq([...spellTableNames, ...otherLists, entry.spellList ?? DEFAULT_SPELL_TABLE])),
  });
  const levels = $derived(Math.min(entry.maxLevel ?? (entry.kind === 'prestige' ? 10 : 20), 100));
  const bookTables = $derived(spellTables[entry.spellTable ?? DEFAULT_SPELL_TABLE]);
  const highest = $derived(
    entry.ownSpells
      ? (entry.ownSpells.perDay.at(-1)?.findLastIndex((cell) => cell !== null) ?? 0)
      : bookTables.perDay.length - 1,
  );

  /** A table of its own starts as the one that it had. */
  function chooseTable(name: string) {
    const rowsOf = (table: SpellTable) => range(1, levels + 1).map((level) => rowAt(table, level));
    const { perDay, known, spellbook } = bookTables;
    entry.ownSpells = name === OWN ? { perDay: rowsOf(perDay), known: known && rowsOf(known), spellbook } : undefined;
    entry.spellTable = spellTableNames.find((each) => each === name) ?? entry.spellTable;
  }

  /** So does a list. */
  function chooseList(name: string) {
    const listed = (level: number) =>
      (spells.value ?? []).flatMap((spell) =>
        spell.levels[entry.spellList ?? entry.name] === level ? spell.name : [],
      );
    entry.ownList = name === OWN ? range(highest + 1).map(listed) : undefined;
    entry.spellList = name === OWN ? undefined : name || undefined;
  }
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
    value={entry.ownSpells ? OWN : (entry.spellTable ?? DEFAULT_SPELL_TABLE)}
    options={{ [OWN]: 'A table of its own', ...byName(spellTableNames) }}
    onchange={chooseTable}
  />
  <SelectField
    label="Spell list"
    value={entry.ownList ? OWN : (entry.spellList ?? '')}
    options={lists}
    onchange={chooseList}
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
{#if entry.ownSpells}
  {const own = $derived(entry.ownSpells)}
  <div class="row wrap bottom">
    <SelectField
      label="It casts"
      value={own.known ? 'known' : own.spellbook ? 'book' : 'list'}
      options={{
        list: 'What it prepares from its list',
        book: 'What it prepares from a spellbook',
        known: 'Any spell that it knows',
      }}
      onchange={(way) =>
        Object.assign(own, {
          known: way === 'known' ? $state.snapshot(own.perDay) : undefined,
          spellbook: way === 'book' || undefined,
        })}
    />
    <small class="soft grow">
      A 0 gives bonus spells only. To paste a whole table, click the cell where its figures start.
    </small>
  </div>
  <div class="row wrap" style:gap="var(--space-4)" style:align-items="start">
    <SpellRows label="Spells a day" rows={own.perDay} {levels} onchange={(rows) => (own.perDay = rows)} />
    {#if own.known}
      <SpellRows label="Spells known" rows={own.known} {levels} onchange={(rows) => (own.known = rows)} />
    {/if}
  </div>
{/if}
{#if entry.ownList}<OwnList list={entry.ownList} {highest} onchange={(list) => (entry.ownList = list)} />{/if}
