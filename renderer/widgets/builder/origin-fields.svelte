<script lang="ts">
  import type { Race, Template } from '#shared/model/content';
  import { movementText } from '#shared/model/movement-text';
  import { abilities, alignments } from '#shared/model/vocabulary';
  import { sentenceCase, signed } from '#shared/model/words';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import type { Draft } from './draft.svelte';
  import { entryOptions } from './options';

  let { draft, races, templates }: { draft: Draft; races: Race[]; templates: Template[] } = $props();

  const { build } = $derived(draft);
  const named = (name: string) => races.find((race) => race.name === name);
  const [template = '', ...further] = $derived(build.templates ?? []);

  const origins = $derived([
    ...races.filter(({ name }) => name === (build.body ?? build.race)),
    ...templates.filter(({ name }) => build.templates?.includes(name)),
  ]);

  const gist = ({ adjustments, levelAdjustment, traits, ...entry }: Race | Template) =>
    [
      ...('size' in entry ? [entry.size, movementText(entry)] : []),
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
      options={entryOptions(races, build.race)}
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
        options={entryOptions(races, build.body)}
        onchange={(body) => (build.body = body === build.race ? undefined : body)}
      />
    {/if}
  </div>
  {#each origins as race (race)}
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
