<script lang="ts">
  import ArrowLeftRight from '~icons/lucide/arrow-left-right';
  import Dices from '~icons/lucide/dices';
  import { randomInt, sum } from 'es-toolkit';
  import { onMount } from 'svelte';
  import type { Build } from '#shared/model/build';
  import { abilities, statNames, type Ability } from '#shared/model/vocabulary';
  import { signed } from '#shared/model/words';
  import type { BuildView } from '#shared/views/build-view';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import type { Draft } from './draft.svelte';
  import { abilityOptions } from './options';

  let { draft, view }: { draft: Draft; view: BuildView } = $props();

  const { build } = $derived(draft);
  const methods = [
    { value: 'typed', label: 'Typed' },
    { value: 'rolled', label: 'Rolled' },
    { value: 'bought', label: 'Bought' },
  ] as const;

  const { dice, kept, lowestFace, bonus } = $derived(view.abilityDice);
  const howRolled = $derived(
    [
      `${dice}d6`,
      lowestFace > 1 && `nothing under ${lowestFace}`,
      kept < dice && `best ${kept}`,
      bonus > 0 && `plus ${bonus}`,
    ].filter(Boolean),
  );

  function roll() {
    for (const ability of abilities) {
      const faces = Array.from({ length: dice }, () => randomInt(lowestFace, 7)).sort((one, other) => other - one);
      build.scores[ability] = sum(faces.slice(0, kept)) + bonus;
    }
  }

  /** Scores that someone has entered are never replaced by a change of method. */
  function choose(method: Build['method']) {
    build.method = method;
    if (draft.saved > 0 || new Set(Object.values(build.scores)).size > 1) return;
    if (method === 'rolled') roll();
    else for (const ability of abilities) build.scores[ability] = method === 'bought' ? view.purchase.start : 10;
  }

  let swapping = $state<Ability | null>(null);
  function swap(ability: Ability) {
    const { scores } = build;
    if (swapping) [scores[swapping], scores[ability]] = [scores[ability], scores[swapping]];
    swapping = swapping ? null : ability;
  }

  const place = (index: number, ability: string) =>
    (build.racialChoices = build.racialChoices.toSpliced(index, 1, ...abilities.filter((each) => each === ability)));

  onMount(() => {
    if (draft.saved === 0 && view.purchase.required && build.method === 'typed') choose('bought');
  });
</script>

<section class="stack" aria-label="Abilities">
  <div class="row wrap">
    <h3>Abilities</h3>
    <Segmented label="How the scores are got" hideLabel options={methods} value={build.method} onchange={choose} />
    {#if build.method === 'rolled'}
      <Button small icon={Dices} onclick={roll}>Roll {howRolled.join(', ')}</Button>
    {:else if build.method === 'bought'}
      {const { spent, budget, required } = $derived(view.purchase)}
      <span class={[spent > budget ? 'harm' : required ? 'house' : 'soft']}>{spent} of {budget} points</span>
    {/if}
  </div>
  <div class="scores">
    {#each abilities as ability (ability)}
      <div class="row">
        <NumberField
          label={statNames[ability]}
          min={1}
          max={100}
          required
          --width="4.25rem"
          bind:value={() => build.scores[ability], (score) => score && (build.scores[ability] = score)}
        />
        <Button
          variant="quiet"
          icon={ArrowLeftRight}
          tabindex={build.method === 'rolled' ? 0 : -1}
          label="Swap {statNames[ability]}"
          aria-pressed={swapping === ability}
          onclick={() => swap(ability)}
        />
      </div>
    {/each}
  </div>
  {#if view.freeIncreases}
    <div class="row">
      {#each { length: view.freeIncreases.count }, index (index)}
        <SelectField
          label="Racial {signed(view.freeIncreases.amount)}{index > 0 ? `, number ${index + 1}` : ''}"
          value={build.racialChoices[index] ?? ''}
          options={abilityOptions}
          onchange={(ability) => place(index, ability)}
        />
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
  }

  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
  }

  .scores .row {
    align-items: end;
    gap: 2px;
  }
</style>
