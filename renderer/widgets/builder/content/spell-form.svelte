<script lang="ts">
  import { uniq, without } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { keyOf } from '#shared/content/spells/notation';
  import { spellTableNames } from '#shared/model/tables/spell-tables';
  import type { SpellEntry } from '#shared/model/content';
  import { schools } from '#shared/model/vocabulary';
  import { Asked } from '../../../client/asked.svelte';
  import Button from '../../../ui/button.svelte';
  import PowerForm from '../../sheet/power-form.svelte';
  import NumberField from '../../../ui/number-field.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import SelectField from '../../../ui/select-field.svelte';

  let { entry = $bindable() }: { entry: SpellEntry } = $props();

  const content = new Asked('content', () => ({}));
  const ownCasters = $derived((content.value?.classes ?? []).flatMap(({ name, ownList }) => (ownList ? name : [])));
  const listedAtFirst = untrack(() => Object.keys(entry.levels));
  const lists = $derived(uniq([...spellTableNames, ...ownCasters, ...listedAtFirst]));

  function setLevel(className: string, level: number | null) {
    if (level === null) delete entry.levels[className];
    else entry.levels[className] = level;
  }

  function setSchool(school: SpellEntry['school']) {
    if (entry.power) entry.power.tags = [school, ...without(entry.power.tags ?? [], entry.school)];
    entry.school = school;
  }

  function describe() {
    const name = entry.name.trim();
    entry.power = {
      key: keyOf(name).slice(0, 100) || 'spell',
      name,
      origin: 'spell',
      tags: [entry.school],
      outcomes: [],
    };
  }
</script>

<div class="row wrap">
  <SelectField label="School" value={entry.school} options={schools} onchange={setSchool} />
  {#each lists as className (className)}
    <NumberField
      label={className}
      min={0}
      max={9}
      bind:value={() => entry.levels[className] ?? null, (level) => setLevel(className, level)}
    />
  {/each}
</div>
<TextField
  label="Plays as"
  placeholder="A spell of the book, such as dispel magic"
  value={entry.playsAs ?? ''}
  onchange={(name) => (entry.playsAs = name.trim() ? name : undefined)}
/>
{#if entry.power && !entry.playsAs}
  <PowerForm
    power={entry.power}
    rider={false}
    counted={false}
    onchange={(power) => (entry.power = power ?? undefined)}
  />
{:else if !entry.playsAs}
  <div><Button small disabled={!entry.name.trim()} onclick={describe}>Or say what it does</Button></div>
{/if}
