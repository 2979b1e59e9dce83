<script lang="ts">
  import { spellTableNames } from '#shared/model/tables/spell-tables';
  import type { SpellEntry } from '#shared/model/content';
  import { schools } from '#shared/model/vocabulary';
  import NumberField from '../../../ui/number-field.svelte';
  import TextField from '../../../ui/text-field.svelte';
  import SelectField from '../../../ui/select-field.svelte';

  let { entry = $bindable() }: { entry: SpellEntry } = $props();

  function setLevel(className: string, level: number | null) {
    if (level === null) delete entry.levels[className];
    else entry.levels[className] = level;
  }
</script>

<div class="row wrap">
  <SelectField label="School" value={entry.school} options={schools} onchange={(school) => (entry.school = school)} />
  {#each spellTableNames as className (className)}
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
<small class="soft">Or leave that empty, and keep an effect of your own under the same name.</small>
