<script lang="ts">
  import { sortBy } from 'es-toolkit';
  import { onMount } from 'svelte';
  import type { Reply } from '#shared/campaign/contract';
  import { abilities } from '#shared/model/vocabulary';
  import type { LevelView } from '#shared/views/build-view';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import EntryLink from '../reference/entry-link.svelte';
  import EntryText from '../reference/entry-text.svelte';
  import DefineButton from './content/define-button.svelte';
  import type { Draft } from './draft.svelte';
  import { abilityOptions, entryOptions } from './options';

  interface Props {
    draft: Draft;
    open: LevelView;
    content: Reply<'content'>;
    /** The creature type that the race's Hit Dice are levels in. */
    racialType?: string;
  }

  let { draft, open, content, racialType }: Props = $props();

  const { record, level } = $derived(draft);
  const domains = $derived(content.domains.filter(({ name }) => record.domains.includes(name)));
  const text = $derived(content.classes.find(({ name }) => name === record.className)?.text);

  const isUndefined = $derived(
    record.className !== racialType &&
      !content.classes.some(({ name }) => name.toLowerCase() === record.className.toLowerCase()),
  );

  const gains = $derived([
    ...new Set([...open.gains, ...open.choices.filter(({ isFeature }) => isFeature).map(({ name }) => name)]),
  ]);

  // On a level-up these fields come after the dialog has opened, with nothing else to take the focus.
  let section: HTMLElement;
  onMount(() => void (level > 1 && section.querySelector('select')?.focus()));

  function pick(choice: string, option: string) {
    if (option.trim()) record.choices[choice] = option;
    else delete record.choices[choice];
  }

  /** What cannot be taken is listed apart, and what is chosen stays on the list. */
  const optionsFor = (options: LevelView['choices'][number]['options'], chosen = '') => [
    { value: '', label: '—' },
    ...(chosen && !options.some(({ name }) => name === chosen) ? [{ value: chosen, label: chosen }] : []),
    ...sortBy(options, [({ unmet }) => Number(unmet.length > 0)]).map(({ name, unmet }) => ({
      value: name,
      label: name,
      group: unmet.length > 0 ? 'Not yet open' : undefined,
    })),
  ];

  /** No class can have this name, since names are trimmed. */
  const ANOTHER = ' another';
  /** The level at which the name of a class is being typed. */
  let namingAt = $state(0);
  const naming = $derived(namingAt === level);
  const knownAs = (typed: string) =>
    content.classes.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.name ?? typed;

  const groups = ['Base classes', 'Prestige classes', 'Prestige classes not yet open', 'NPC classes', 'Other'];
  function groupOf(name: string): string {
    const kind = content.classes.find((each) => each.name === name)?.kind;
    const index =
      kind === 'prestige' ? (open.unmetClasses[name]?.length ? 2 : 1) : kind === 'base' ? 0 : kind === 'npc' ? 3 : 4;
    return groups[index] ?? '';
  }
  const classOptions = $derived(
    sortBy(
      Object.entries({
        ...entryOptions(content.classes, record.className),
        ...(racialType && { [racialType]: `${racialType} (racial)` }),
        [ANOTHER]: 'Another class…',
      }).map(([value, label]) => ({ value, label, group: groupOf(value) })),
      [({ group }) => groups.indexOf(group)],
    ),
  );

  const secondClasses = $derived(
    classOptions.filter(({ value }) => ![ANOTHER, racialType, record.className].includes(value)),
  );

  const second = $derived(open.twoClasses && record.secondClass);

  function setFurtherAbility(index: number, chosen: string) {
    const picked = abilities.filter((ability) => ability === chosen);
    record.moreAbilities = (record.moreAbilities ?? []).toSpliced(index, 1, ...picked);
  }

  function chooseClass(name: string) {
    namingAt = name === ANOTHER ? level : 0;
    if (name !== ANOTHER) draft.setClass(name);
  }

  const setDomain = (index: number, name: string) =>
    (record.domains = [...new Set(record.domains.toSpliced(index, 1, name))].filter(Boolean));
</script>

<section bind:this={section} class="stack" aria-label="Level {level}">
  <div class="row wrap bottom">
    <SelectField
      label="Class at level {level}"
      value={naming ? ANOTHER : record.className}
      options={classOptions}
      onchange={chooseClass}
    />
    {#if naming}
      <TextField
        label="The class’s name"
        maxlength={200}
        size={16}
        value=""
        onchange={(name) => name.trim() && draft.setClass(knownAs(name.trim()))}
        {@attach (field: HTMLElement) => field.focus()}
      />
    {/if}
    <DefineButton kind="classes" name={record.className} hidden={!isUndefined}>Define it…</DefineButton>
    {#if open.twoClasses}
      <SelectField
        label="Second class"
        value={record.secondClass ?? ''}
        options={[{ value: '', label: '—' }, ...secondClasses]}
        onchange={(name) => (record.secondClass = name || undefined)}
      />
    {/if}
    {#if level > 1}
      <NumberField
        label="Hit Die (d{open.hitDie})"
        min={1}
        max={open.hitDie}
        placeholder={level > draft.saved ? 'Roll later' : 'Not rolled'}
        --width="6rem"
        bind:value={record.hitPoints}
      />
    {/if}
    {#if open.increases > 0 || record.ability}
      <SelectField
        label="Ability increase"
        value={record.ability ?? ''}
        options={abilityOptions}
        onchange={(chosen) => (record.ability = abilities.find((ability) => ability === chosen))}
      />
    {/if}
    {#each { length: Math.max(open.increases - 1, record.moreAbilities?.length ?? 0) }, index (index)}
      <SelectField
        label="Ability increase {index + 2}"
        value={record.moreAbilities?.[index] ?? ''}
        options={abilityOptions}
        onchange={(chosen) => setFurtherAbility(index, chosen)}
      />
    {/each}
    {#each { length: Math.max(open.domains, record.domains.length) }, index (index)}
      <SelectField
        label="Domain {index + 1}"
        value={record.domains[index] ?? ''}
        options={{ '': '—', ...entryOptions(content.domains, record.domains[index] ?? '') }}
        onchange={(name) => setDomain(index, name)}
      />
    {/each}
    {#each open.choices as { name, options, typed, implied }, index (index)}
      {#if typed}
        <TextField
          label={name}
          maxlength={150}
          size={16}
          value={record.choices[name]}
          onchange={(text) => pick(name, text)}
        />
      {:else}
        <SelectField
          label={name}
          value={record.choices[name] ?? implied ?? ''}
          options={optionsFor(options, record.choices[name])}
          onchange={(option) => pick(name, option)}
        />
      {/if}
    {/each}
    {#if open.hitPointRule}<small class="house">{open.hitPointRule}</small>{/if}
  </div>
  <small class="soft">
    <b>
      <EntryLink name={record.className} kind="classes" />{#if second}/<EntryLink name={second} kind="classes" />{/if}.
    </b>
    {#if gains.length > 0}Gains <EntryText text={gains.join(', ')} list="class-features" />.{/if}
  </small>
  {#each domains as { name, summary } (name)}<small class="soft">
      <b><EntryLink name="{name} domain" kind="class-features">{name}</EntryLink>.</b>
      {summary}
    </small>{/each}
  {#if text}<details>
      <summary>The class’s text</summary>
      <p class="prose">{text}</p>
    </details>{/if}
</section>

<style>
  section {
    gap: var(--space-1);
  }

  .prose {
    white-space: pre-wrap;
  }
</style>
