<script lang="ts">
  import { problemIn } from '#shared/import/notation';
  import { fieldOf, type Details } from '#shared/import/sheet-fields';
  import type { Defenses } from '#shared/model/modifier';
  import TextField from '../../ui/text-field.svelte';

  let { defenses, onchange }: { defenses: Defenses; onchange: (defenses: Defenses) => unknown } = $props();

  const examples = {
    reduction: '10/silver or good',
    resistances: 'fire 10, cold 5',
    immunities: 'poison, sleep',
    vulnerabilities: 'cold',
    spellResistance: '15',
    fastHealing: '2',
    regeneration: '5/fire or acid',
    missChance: '20%',
  };
  type Key = keyof typeof examples;
  const keys = Object.keys(examples) as Key[];

  /** They are written as on a sheet, whose fields for them read nothing else of it. */
  const onSheet = () => ({ sheet: { defenses: { ...defenses } } }) as Details;
  const written = (key: Key) => fieldOf(key).write({ sheet: { defenses } } as Details);

  /** The text being typed, which stands for as long as the defence is what it was read as. */
  let typing = $state<Partial<Record<Key, { text: string; reads: string; problem?: string }>>>({});

  function type(key: Key, text: string) {
    const details = onSheet();
    const problem = problemIn(() => fieldOf(key).read(text.trim(), details));
    typing[key] = { text, problem, reads: fieldOf(key).write(details) };
    if (!problem) onchange(details.sheet.defenses);
  }

  /** What cannot be read keeps the form from being sent, rather than being dropped. */
  const validity =
    (problem = '') =>
    (input: HTMLInputElement) =>
      input.setCustomValidity(problem);
</script>

<div>
  {#each keys as key (key)}
    {const typed = $derived(typing[key]?.reads === written(key) ? typing[key] : undefined)}
    <TextField
      label={fieldOf(key).label}
      placeholder="e.g. {examples[key]}"
      value={typed?.text ?? written(key)}
      problem={typed?.problem}
      onchange={(text) => type(key, text)}
      {@attach validity(typed?.problem)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: var(--space-2);
    width: 100%;
  }
</style>
