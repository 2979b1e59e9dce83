<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import { untrack } from 'svelte';
  import type { Spellcasting } from '#shared/model/power';
  import type { Sheet } from '#shared/model/sheet';
  import { statNames, type Ability } from '#shared/model/vocabulary';
  import { listed } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import { changedFields } from '../../ui/form-changes';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { verticalStep } from '../../ui/rove-focus';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import { castingClassOf } from './repertoire';
  import { readSpells, writeSpells } from './spell-text';

  interface Props extends Partial<Pick<CreatureView, 'castingClasses'>> {
    /** It is read once, as the fields open. */
    sheet: Sheet;
    /** Given the lists that differ from the sheet's. */
    onchange: (changes: Partial<Pick<Sheet, 'spellcasting' | 'spellLike'>>) => unknown;
  }

  let { sheet: given, castingClasses = [], onchange }: Props = $props();

  const sheet = untrack(() => given);
  const mental: Partial<Record<Ability, string>> = { int: statNames.int, wis: statNames.wis, cha: statNames.cha };

  function draftOf({ className, ability, casterLevel, failure, open, slots, spells }: Spellcasting) {
    const levels = Array.from({ length: Math.max(10, slots.length) }, (_, level) => ({
      slots: (slots[level] || null) as number | null,
      text: writeSpells(
        spells.filter((spell) => spell.level === level).map((spell) => ({ ...spell, times: spell.prepared })),
        (times) => (times === 1 ? '' : ` ×${times}`),
      ),
    }));
    const prepares =
      spells.length > 0
        ? spells.some((spell) => spell.prepared !== undefined)
        : (castingClassOf({ castingClasses }, className)?.prepares ?? ability !== 'cha');
    return { className, ability, casterLevel: casterLevel ?? null, failure: failure ?? null, open, prepares, levels };
  }
  type ListDraft = ReturnType<typeof draftOf>;

  let lists = $state(sheet.spellcasting.map(draftOf));
  let spellLike = $state(
    writeSpells(
      sheet.spellLike.map((spell) => ({ ...spell, times: spell.uses })),
      (times) => ` ${times}/day`,
    ),
  );

  /** What each typed spell does, or null for a name that the app does not know. */
  let summaries = $state.raw(new Map<string, string | null>());
  let focused = $state<{ text: string } | null>(null);
  const lastTyped = $derived(readSpells(focused?.text ?? '').at(-1)?.name ?? '');

  $effect(() => {
    const texts = [spellLike, ...lists.flatMap(({ levels }) => levels.map(({ text }) => text))];
    const names = texts.flatMap(readSpells).map(({ name }) => name.slice(0, 200));
    void client.request('spellSummaries', { names }).then((result) => {
      if (result.ok) summaries = new Map(names.map((name, index) => [name, result.value[index] ?? null]));
    });
  });

  const unknownIn = (text: string) =>
    readSpells(text).flatMap(({ name }) => (summaries.get(name) === null ? name : []));

  /** The levels in use, and the next. */
  const shown = ({ levels }: ListDraft) =>
    levels.slice(
      0,
      Math.max(
        0,
        levels.findLastIndex(({ slots, text }) => slots || text),
      ) + 2,
    );

  function add() {
    const isNew = (name: string) => !lists.some(({ className }) => className === name);
    const { name = 'Wizard', level = 1 } = sheet.classes.find((each) => isNew(each.name)) ?? {};
    const known = castingClasses.find(({ className }) => isNew(className));
    const { className = name, ability = 'int', casterLevel = level, slots = [] } = known ?? {};
    lists.push(
      draftOf({ className, ability, casterLevel: sheet.casterLevel ? undefined : casterLevel, slots, spells: [] }),
    );
  }

  const listOf = ({ className, ability, casterLevel, failure, open, prepares, levels }: ListDraft): Spellcasting => ({
    className,
    ability,
    casterLevel: casterLevel ?? undefined,
    failure: failure || undefined,
    open,
    slots: levels.map(({ slots }) => slots ?? 0),
    spells: levels.flatMap(({ text }, level) =>
      readSpells(text).map(({ times = 1, ...spell }) => ({ ...spell, level, ...(prepares && { prepared: times }) })),
    ),
  });

  /** The arrows go from one level's spells to the next, past the slots between them. */
  function changeLevel(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    const step = verticalStep(event);
    if (!step) return;
    const fields = [
      ...(event.currentTarget.form?.querySelectorAll<HTMLElement>('.levels > input:not([type=number])') ?? []),
    ];
    fields[fields.indexOf(event.currentTarget) + step]?.focus();
    event.preventDefault();
  }

  /** What the line of spell-like abilities has no words for stays with the spell. */
  function untyped(name: string, times?: number) {
    const { keyAbility, hourly } = sheet.spellLike.find((each) => each.name.toLowerCase() === name.toLowerCase()) ?? {};
    return { ...(keyAbility && { keyAbility }), ...(hourly && !times && { hourly }) };
  }

  const typed = () => ({
    spellcasting: lists.map(listOf),
    spellLike: readSpells(spellLike).map(({ times, ...spell }) => ({
      ...untyped(spell.name, times),
      ...spell,
      uses: times,
    })),
  });
  const opened = typed();

  $effect(() => {
    const changes = changedFields(opened, typed());
    untrack(() => onchange(changes));
  });
</script>

{#snippet unknown(text: string)}
  {const names = $derived(unknownIn(text))}
  {#if names.length > 0}
    <small class="about">
      <b>Not a spell that the app knows: {listed(names)}.</b> It is counted when cast, and left to you.
    </small>
  {/if}
{/snippet}

{#each lists as list, index (list)}
  <div class="stack list" role="group" aria-label={list.className}>
    <div class="row wrap head">
      <Field label="Class"><input required size="12" bind:value={list.className} /></Field>
      <SelectField
        label="Ability"
        value={list.ability}
        options={mental}
        onchange={(ability) => (list.ability = ability)}
      />
      <NumberField label="Caster level" min={0} placeholder={`${sheet.casterLevel}`} bind:value={list.casterLevel} />
      <NumberField label="Spell failure %" min={0} max={100} placeholder="0" bind:value={list.failure} />
      <Switch label="Prepares spells" bind:checked={list.prepares} />
      <span class="grow"></span>
      <Button small variant="quiet" onclick={() => lists.splice(index, 1)}>Remove</Button>
    </div>
    <div class="levels">
      <span class="caption">Level</span>
      <span class="caption">Slots</span>
      <span class="caption">{list.prepares ? 'Prepared' : 'Known'}</span>
      {#each shown(list) as row, level (level)}
        <b>{level}</b>
        <NumberField label="Level {level} slots" hideLabel min={0} bind:value={row.slots} />
        <input
          aria-label="Level {level} spells"
          placeholder={list.prepares && level === shown(list).length - 1
            ? 'Such as: haste ×2, empowered magic missile'
            : undefined}
          spellcheck="false"
          data-autofocus={row.slots ? true : undefined}
          onkeydown={changeLevel}
          onfocus={() => (focused = row)}
          bind:value={row.text}
        />
        {@render unknown(row.text)}
      {/each}
    </div>
  </div>
{/each}
<div><Button small icon={Plus} onclick={add}>Add a spellcasting class</Button></div>
<Field label="Spell-like abilities" hint="Such as: invisibility, fireball 3/day (DC 16), plane shift 1/week (CL 13)">
  <input spellcheck="false" bind:value={spellLike} />
</Field>
{@render unknown(spellLike)}
<small class="soft truncate">
  {summaries.get(lastTyped) ? `${lastTyped}: ${summaries.get(lastTyped)}` : '\u00a0'}
</small>

<style>
  .list {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  .levels .about {
    grid-column: 3;
  }

  .head {
    align-items: end;
  }

  .levels {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    align-items: center;
  }
</style>
