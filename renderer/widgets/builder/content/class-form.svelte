<script lang="ts">
  import { xor } from 'es-toolkit';
  import type { CharacterClass } from '#shared/model/content';
  import { classProgressions } from '#shared/model/tables/progressions';
  import { saves, statNames } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import SelectField from '../../../ui/select-field.svelte';
  import Switch from '../../../ui/switch.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import ListField from '../../../ui/list-field.svelte';
  import OptionalNumber from '../../../ui/optional-number.svelte';
  import CastingFields from './casting-fields.svelte';
  import PrerequisiteFields from './prerequisite-fields.svelte';
  import Rows from './rows.svelte';
  import TraitFields from './trait-fields.svelte';

  let { entry = $bindable() }: { entry: CharacterClass } = $props();

  const shares = { full: 1, most: 0.75, half: 0.5 } as const;
  const bookClasses = Object.fromEntries(Object.keys(classProgressions).map((name) => [name.toLowerCase(), name]));
  const shareOf = (value?: number) => (value === 1 ? 'full' : value === 0.5 ? 'half' : undefined);

  /** `1, 3, 5-7`. What is not a level is kept as 0, which saving refuses. */
  const levelsIn = (items: string[]) =>
    items.flatMap((item) => {
      const [from = 0, to = from] = item.split(/[-–]/).map((each) => Math.min(101, parseInt(each) || 0));
      return Array.from({ length: Math.max(1, to - from + 1) }, (_, index) => from + index);
    });
</script>

<div class="row wrap">
  <SelectField
    label="Kind of class"
    value={entry.kind}
    options={{ base: 'Base', prestige: 'Prestige', npc: 'NPC' }}
    onchange={(kind) => (entry.kind = kind)}
  />
  <SelectField
    label="For house rules, it is"
    value={entry.countsAs ?? ''}
    options={{
      '': 'A class of its own',
      ...bookClasses,
      ...(entry.countsAs && { [entry.countsAs]: sentenceCase(entry.countsAs) }),
    }}
    onchange={(id) => (entry.countsAs = id || undefined)}
  />
  <OptionalNumber label="Hit Die" value={entry.hitDie || undefined} onchange={(sides) => (entry.hitDie = sides ?? 0)} />
  <SelectField
    label="Attack bonus"
    value={shareOf(entry.attack) ?? 'most'}
    options={{ full: 'As a fighter', most: 'As a cleric', half: 'As a wizard' }}
    onchange={(share) => (entry.attack = shares[share])}
  />
  <OptionalNumber
    label="Skill points"
    value={entry.skillPoints || undefined}
    onchange={(points) => (entry.skillPoints = points ?? 0)}
  />
  <OptionalNumber label="Last level" value={entry.maxLevel} onchange={(level) => (entry.maxLevel = level)} />
  <OptionalNumber label="Domains" value={entry.domains} onchange={(count) => (entry.domains = count)} />
  <ListField
    label="Alignments"
    size={12}
    placeholder="LG, LN, LE"
    value={entry.alignments}
    onchange={(list) => (entry.alignments = list.length > 0 ? list.map((each) => each.toUpperCase()) : undefined)}
  />
</div>
<div class="row wrap" style:gap="var(--space-4)">
  {#each saves as save (save)}
    <Switch
      label="Good {statNames[save]}"
      checked={entry.goodSaves.includes(save)}
      onchange={() => (entry.goodSaves = xor(entry.goodSaves, [save]))}
    />
  {/each}
  <Switch
    label="No return after another class"
    checked={entry.exclusive ?? false}
    onchange={(on) => (entry.exclusive = on)}
  />
</div>
<ListField
  label="Class skills"
  placeholder="climb, knowledge (arcana)"
  value={entry.classSkills}
  onchange={(list) => (entry.classSkills = list)}
/>
<ListField
  label="Proficiencies"
  placeholder="simple weapons, rapier, light armor, shields"
  value={entry.proficiencies}
  onchange={(list) => (entry.proficiencies = list)}
/>
<div class="row wrap">
  <SelectField
    label="Own caster level"
    value={shareOf(entry.casting) ?? ''}
    options={{ '': 'None', full: 'As a wizard', half: 'As a paladin' }}
    onchange={(share) => {
      entry.casting = share ? shares[share] : undefined;
      if (!share) return;
      // It starts as the class that the choice names.
      const isHalf = share === 'half';
      entry.spellTable ??= isHalf ? 'Paladin' : 'Wizard';
      entry.magic ??= isHalf ? 'divine' : 'arcane';
    }}
  />
  <ListField
    label="Levels that advance another class’s spells"
    placeholder="1-10"
    value={entry.advancesCasting}
    onchange={(list) => (entry.advancesCasting = levelsIn(list))}
  />
</div>
{#if entry.casting}<CastingFields bind:entry {levelsIn} />{/if}
{#if entry.kind === 'prestige' || entry.prerequisites}
  <PrerequisiteFields value={entry.prerequisites} onchange={(value) => (entry.prerequisites = value)} />
{/if}
<h3>Bonus feats and choices</h3>
<Rows
  one="bonus feat list"
  items={entry.bonusFeats}
  blank={{ levels: [], from: [] }}
  onchange={(lists) => (entry.bonusFeats = lists)}
>
  {#snippet row(list, set)}
    <ListField label="At levels" value={list.levels} onchange={(items) => set({ ...list, levels: levelsIn(items) })} />
    <ListField
      label="From the feats or groups"
      size={30}
      placeholder="Any feat"
      value={list.from}
      onchange={(from) => set({ ...list, from })}
    />
    <Switch label="No prerequisites" checked={list.waived ?? false} onchange={(waived) => set({ ...list, waived })} />
  {/snippet}
</Rows>
<Rows
  one="choice"
  items={entry.choices}
  blank={{ name: '', levels: [], options: [] }}
  onchange={(choices) => (entry.choices = choices)}
>
  {#snippet row(choice, set)}
    <TextField label="Choice" value={choice.name} onchange={(name) => set({ ...choice, name })} />
    <ListField
      label="At levels"
      size={12}
      value={choice.levels}
      onchange={(items) => set({ ...choice, levels: levelsIn(items) })}
    />
    <ListField label="Options" size={30} value={choice.options} onchange={(options) => set({ ...choice, options })} />
    <Switch
      label="Favored enemy"
      checked={choice.favoredEnemy ?? false}
      onchange={(favoredEnemy) => set({ ...choice, favoredEnemy })}
    />
  {/snippet}
</Rows>
<TraitFields bind:traits={entry.traits} />
