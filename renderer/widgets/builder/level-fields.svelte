<script lang="ts">
  import { onMount } from 'svelte';
  import type { Reply } from '#shared/campaign/contract';
  import { abilities } from '#shared/model/vocabulary';
  import { listed } from '#shared/model/words';
  import type { LevelView } from '#shared/views/build-view';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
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

  // On a level-up these fields come after the dialog has opened, with nothing else to take the focus.
  let section: HTMLElement;
  onMount(() => void (level > 1 && section.querySelector('select')?.focus()));

  function pick(choice: string, option: string) {
    if (option) record.choices[choice] = option;
    else delete record.choices[choice];
  }

  const setDomain = (index: number, name: string) =>
    (record.domains = [...new Set(record.domains.toSpliced(index, 1, name))].filter(Boolean));
</script>

<section bind:this={section} class="stack" aria-label="Level {level}">
  <div class="row wrap bottom">
    <SelectField
      label="Class at level {level}"
      value={record.className}
      options={{
        ...entryOptions(content.classes, record.className),
        ...(racialType && { [racialType]: `${racialType} (racial)` }),
      }}
      onchange={(name) => draft.setClass(name)}
    />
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
    {#if open.raisesAbility || record.ability}
      <SelectField
        label="Ability increase"
        value={record.ability ?? ''}
        options={abilityOptions}
        onchange={(chosen) => (record.ability = abilities.find((ability) => ability === chosen))}
      />
    {/if}
    {#each { length: Math.max(open.domains, record.domains.length) }, index (index)}
      <SelectField
        label="Domain {index + 1}"
        value={record.domains[index] ?? ''}
        options={{ '': '—', ...entryOptions(content.domains, record.domains[index] ?? '') }}
        onchange={(name) => setDomain(index, name)}
      />
    {/each}
    {#each open.choices as { name, options }, index (index)}
      <SelectField
        label={name}
        value={record.choices[name] ?? ''}
        options={{ '': '—', ...Object.fromEntries(options.map((option) => [option, option])) }}
        onchange={(option) => pick(name, option)}
      />
    {/each}
    {#if open.hitPointRule}<small class="house">{open.hitPointRule}</small>{/if}
  </div>
  {#if open.gains.length > 0}<small class="soft">Gains {listed(open.gains)}.</small>{/if}
  {#each domains as { name, summary } (name)}<small class="soft"><b>{name}.</b> {summary}</small>{/each}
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
