<script lang="ts">
  import { untrack } from 'svelte';
  import { castingOf } from '#shared/content/spell-tables';
  import { levelsAdded, metamagicIn, metamagicName } from '#shared/content/spells/metamagic';
  import type { SpellEntry } from '#shared/model/content';
  import type { SpellChoices } from '#shared/model/item';
  import type { Spellcasting } from '#shared/model/power';
  import { schools, type School } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import { metamagicSwitches } from '#shared/rules/powers/casting-switches';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../app/client.svelte';
  import { loadShelves } from '../gear/shelves';
  import AttackSwitches from '../table/attack-switches.svelte';
  import Button from '../ui/button.svelte';
  import Chip from '../ui/chip.svelte';
  import Dialog from '../ui/dialog.svelte';
  import NumberField from '../ui/number-field.svelte';
  import Picker from '../ui/picker.svelte';
  import Segmented from '../ui/segmented.svelte';
  import SelectField from '../ui/select-field.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { metamagicOf } from './repertoire';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();

  const { id, sheet, build, spellChoices } = untrack(() => creature);
  const domains = build?.levels.flatMap((level) => level.domains) ?? [];
  const ownFeats: string[] = metamagicOf(sheet);

  let choices = $state<Record<string, SpellChoices>>(
    Object.fromEntries(
      sheet.spellcasting.map(({ className }) => [
        className,
        structuredClone(spellChoices?.[className]) ?? { known: [], prepared: [] },
      ]),
    ),
  );
  let className = $state(sheet.spellcasting[0]?.className ?? '');
  let view = $state<'prepared' | 'known'>('prepared');
  let spells = $state.raw<SpellEntry[]>([]);
  let query = $state('');
  let metamagic = $state.raw<Record<string, number>>({});
  let newLevel = $state<number | null>(1);
  let newSchool = $state<School>('evocation');

  const reload = async () => (spells = (await loadShelves()).spells);
  void reload();

  const casting = $derived(sheet.spellcasting.find((each) => each.className === className) as Spellcasting);
  const chosen = $derived(choices[className] as SpellChoices);
  const hasBook = $derived(Boolean(castingOf(className, casting.ability).spellbook));
  const list = $derived(casting.mostKnown ? 'known' : hasBook ? view : 'prepared');
  /** A specialist's slot counts as soon as the school is chosen. */
  const gained = $derived(Number(Boolean(chosen.school)) - Number(Boolean(spellChoices?.[className]?.school)));
  const most = (level: number) =>
    list === 'prepared'
      ? casting.slots[level]
        ? (casting.slots[level] ?? 0) + gained
        : 0
      : casting.mostKnown
        ? (casting.mostKnown[level] ?? 0)
        : Infinity;
  const at = (level: number) => chosen[list].filter((spell) => spell.level === level);
  const holds = (within: SpellChoices['known'], name: string) => within.some((spell) => spell.name === name);
  const levels = $derived(
    Array.from({ length: 10 }, (_, level) => level).filter((level) => casting.slots[level] || at(level).length > 0),
  );

  /** The DM's own class may choose from every list. What is in the spellbook comes first. */
  const offered = $derived.by(() => {
    const own = spells.some((spell) => Object.hasOwn(spell.levels, className));
    const lists = [className, ...(className === 'Cleric' ? domains : [])];
    return spells
      .flatMap(({ name, school, levels }) => {
        const found = own ? lists.flatMap((each) => levels[each] ?? []) : Object.values(levels);
        return [...new Set(found)].map((level) => ({
          name,
          level,
          note: own && levels[className] !== level ? 'domain' : school,
        }));
      })
      .filter(({ name, level }) => casting.slots[level] && !(list === 'known' && holds(chosen.known, name)))
      .sort(
        (one, other) =>
          Number(holds(chosen.known, other.name)) - Number(holds(chosen.known, one.name)) || other.level - one.level,
      );
  });

  function pick({ name, level }: { name: string; level: number }) {
    const feats = list === 'prepared' ? metamagicIn(metamagic) : [];
    const slot = level + levelsAdded(feats);
    if (!casting.slots[slot]) return toast(`That takes a slot of level ${slot}, and ${creature.name} has none.`);
    if (at(slot).length >= most(slot)) return toast(`There is no room at level ${slot}. Remove a spell first.`);
    chosen[list].push({ name: metamagicName(name, feats), level: slot });
    if (hasBook && !holds(chosen.known, name)) chosen.known.push({ name, level });
    metamagic = {};
    query = '';
  }

  async function invent() {
    const spell = { name: sentenceCase(query.trim()), school: newSchool, levels: { [className]: newLevel ?? 0 } };
    const { levels } = spells.find(({ name }) => name.toLowerCase() === spell.name.toLowerCase()) ?? {};
    if (
      !(await client.run({
        type: 'content.put',
        content: { spells: [{ ...spell, levels: { ...levels, ...spell.levels } }] },
      }))
    )
      return;
    pick({ name: spell.name, level: newLevel ?? 0 });
    await reload();
  }

  async function save() {
    if (await client.run({ type: 'spells.choose', creature: id, choices: $state.snapshot(choices) })) onclose();
  }
</script>

<Dialog title="{creature.name}’s spells" width="60rem" {onclose}>
  <div class="columns">
    <div class="stack">
      <div class="row wrap fields">
        {#if sheet.spellcasting.length > 1}
          <Segmented
            label="Class"
            options={sheet.spellcasting.map((each) => ({ value: each.className, label: each.className }))}
            bind:value={className}
          />
        {/if}
        {#if hasBook}
          <Segmented
            label="List"
            options={[
              { value: 'prepared', label: 'Prepared' },
              { value: 'known', label: 'Spellbook' },
            ]}
            bind:value={view}
          />
          <SelectField
            label="Specialist in"
            value={chosen.school ?? 'nothing'}
            options={['nothing', ...schools.slice(0, -1)]}
            onchange={(school) => (chosen.school = school === 'nothing' ? undefined : school)}
          />
        {/if}
      </div>
      {#each levels as level (level)}
        <div role="group" aria-label="Level {level}">
          <h3 class={['caption', { harm: at(level).length > most(level) }]}>
            Level {level} · {at(level).length}{most(level) < Infinity ? ` of ${most(level)}` : ''}
            {list}
          </h3>
          <div class="row wrap">
            {#each at(level) as spell (spell)}
              <Chip
                remove={{
                  label: `Remove ${spell.name}`,
                  run: () => chosen[list].splice(chosen[list].indexOf(spell), 1),
                }}
              >
                {spell.name}
              </Chip>
            {/each}
          </div>
        </div>
      {:else}
        <p class="soft">No spells yet: the class’s level or its ability score is too low.</p>
      {/each}
      {#if casting.open}<small class="house">
          A slot left empty casts any spell {casting.open === 'class' ? 'on the class list' : 'in the spellbook'}.
        </small>{/if}
    </div>
    <div class="stack">
      {#if list === 'prepared' && ownFeats.length > 0}
        <AttackSwitches
          label="Metamagic on the next spell"
          offered={metamagicSwitches}
          usual={ownFeats}
          bind:value={metamagic}
        />
      {/if}
      <Picker
        label={list === 'known' ? 'Learn a spell' : 'Prepare a spell'}
        placeholder="Type a few letters of a spell"
        items={offered}
        bind:query
        text={({ name }) => name}
        detail={({ name, level, note }) =>
          `${hasBook && holds(chosen.known, name) ? 'in the book · ' : ''}${note} ${level}`}
        onpick={pick}
        --list-height="19rem"
      />
      {#if query.trim() && !offered.some(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()))}
        <div class="row fields">
          <NumberField label="Level" min={0} max={9} bind:value={newLevel} />
          <SelectField label="School" value={newSchool} options={schools} onchange={(school) => (newSchool = school)} />
          <Button onclick={invent}>Add to the list</Button>
        </div>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" onclick={save}>Save</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-5);
    align-items: start;
  }

  .fields {
    align-items: end;
  }
</style>
