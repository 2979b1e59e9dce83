<script lang="ts">
  import { partition } from 'es-toolkit';
  import type { Race } from '#shared/model/content';
  import { abilities, alignments } from '#shared/model/vocabulary';
  import { sentenceCase, signed } from '#shared/model/words';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import type { Draft } from './draft.svelte';
  import { entryOptions } from './options';

  let { draft, races }: { draft: Draft; races: Race[] } = $props();

  const { build } = $derived(draft);
  const [templates, plain] = $derived(partition(races, ({ template }) => !!template));
  const named = (name: string) => races.find((race) => race.name === name);
  const [template = '', ...further] = $derived(build.templates ?? []);

  const gist = ({ size, speed, adjustments, levelAdjustment, traits, template }: Race) =>
    [
      ...(template ? [] : [size, `${speed} ft.`]),
      ...abilities.flatMap((each) => (adjustments[each] ? `${signed(adjustments[each])} ${sentenceCase(each)}` : [])),
      ...(levelAdjustment ? [`level adjustment +${levelAdjustment}`] : []),
      ...traits.map(({ name }) => name.toLowerCase()),
    ].join(', ');
</script>

<section class="stack" aria-label="Origin">
  <div class="origin">
    <TextField label="Name" span={3} maxlength={200} bind:value={draft.name} />
    <TextField label="Player" span={2} maxlength={200} bind:value={draft.player} />
    <SelectField label="Role" options={{ pc: 'PC', npc: 'NPC' }} bind:value={draft.role} />
    <SelectField
      label="Race"
      span={2}
      value={build.race}
      options={entryOptions(plain, build.race)}
      onchange={(name) => draft.setRace(named(name) ?? { name })}
    />
    <SelectField
      label="Template"
      span={2}
      value={template}
      options={entryOptions([{ name: '' }, ...templates], template)}
      onchange={(name) => (build.templates = name ? [name, ...further] : further)}
    />
    <SelectField
      label="Alignment"
      span={2}
      options={{ [build.alignment]: build.alignment, '': '—', ...alignments }}
      bind:value={build.alignment}
    />
    {#if build.body}
      <SelectField
        label="Reincarnated as"
        span={2}
        value={build.body}
        options={entryOptions(plain, build.body)}
        onchange={(body) => (build.body = body === build.race ? undefined : body)}
      />
    {/if}
  </div>
  {#each [build.body ?? build.race, ...(build.templates ?? [])].flatMap((name) => named(name) ?? []) as race (race)}
    <small class="soft"><b>{race.name}.</b> {gist(race)}</small>
  {/each}
</section>

<style>
  section {
    gap: var(--space-1);
  }

  .origin {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-2);
  }
</style>
