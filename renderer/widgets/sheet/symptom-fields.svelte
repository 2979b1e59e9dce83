<script lang="ts">
  import { untrack } from 'svelte';
  import { problemIn, readDice } from '#shared/import/notation';
  import { readSymptoms, writeSymptoms } from '#shared/import/symptom-text';
  import type { Affliction } from '#shared/model/affliction';
  import TextField from '../../ui/text-field.svelte';

  let { affliction, onchange }: { affliction: Affliction; onchange: (affliction: Affliction) => unknown } = $props();

  const texts: Record<string, string> = $state(
    untrack((): Record<string, string> =>
      affliction.type === 'poison'
        ? { initial: writeSymptoms(affliction.initial), secondary: writeSymptoms(affliction.secondary) }
        : { incubation: affliction.incubation, damage: writeSymptoms(affliction.damage) },
    ),
  );
  const problems: Record<string, string | undefined> = $state({});
  const labels: Record<string, string> = $derived({
    initial: 'At once',
    secondary: 'A minute later',
    incubation: `Incubation in ${affliction.type === 'disease' && affliction.inMinutes ? 'minutes' : 'days'}`,
    damage: 'Each day',
  });

  function type(key: string, text: string, field: HTMLInputElement) {
    const read = key === 'incubation' ? readDice : readSymptoms;
    problems[key] = problemIn(() => onchange({ ...affliction, [key]: read(text) }));
    field.setCustomValidity(problems[key] ?? '');
  }
</script>

{#each Object.keys(texts) as key (key)}
  <TextField
    label={labels[key] ?? key}
    size={key === 'incubation' ? 10 : 20}
    placeholder={key === 'incubation' ? undefined : 'e.g. 1d6 Con'}
    problem={problems[key]}
    value={texts[key]}
    oninput={({ currentTarget }) => type(key, (texts[key] = currentTarget.value), currentTarget)}
  />
{/each}
