<script lang="ts">
  import type { Race } from '#shared/model/content';
  import SelectField from '../ui/select-field.svelte';
  import TextField from '../ui/text-field.svelte';
  import type { Draft } from './draft.svelte';
  import { alignments, entryOptions } from './options';

  let { draft, races }: { draft: Draft; races: Race[] } = $props();

  const { build } = $derived(draft);
</script>

<div class="row wrap">
  <TextField label="Name" size={15} maxlength={200} value={draft.name} onchange={(name) => (draft.name = name)} />
  <TextField label="Player" size={8} maxlength={200} value={draft.player} onchange={(name) => (draft.player = name)} />
  <SelectField
    label="Role"
    value={draft.role}
    options={{ pc: 'PC', npc: 'NPC' }}
    onchange={(role) => (draft.role = role)}
  />
  <SelectField
    label="Race"
    value={build.race}
    options={entryOptions(races, build.race)}
    onchange={(race) => Object.assign(build, { race, racialChoices: [] })}
  />
  <SelectField
    label="Alignment"
    value={build.alignment}
    options={{ [build.alignment]: build.alignment, '': '—', ...alignments }}
    onchange={(alignment) => (build.alignment = alignment)}
  />
</div>
