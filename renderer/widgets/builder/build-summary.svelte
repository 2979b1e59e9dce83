<script lang="ts">
  import { sortBy } from 'es-toolkit';
  import { writeClasses } from '#shared/import/notation';
  import { abilities, abilityModifier } from '#shared/model/vocabulary';
  import { figure, sentenceCase, signed } from '#shared/model/words';
  import type { BuildView } from '#shared/views/build-view';
  import Breakdown from '../creature/breakdown.svelte';
  import Button from '../../ui/button.svelte';
  import Popover from '../../ui/popover.svelte';
  import type { Draft } from './draft.svelte';
  import EntryText from '../reference/entry-text.svelte';

  let { draft, view }: { draft: Draft; view: BuildView } = $props();

  type Key = keyof BuildView['figures'];
  // prettier-ignore
  const totals: [Key, string, (value: number) => string][] = [
    ['maxHp', 'HP', figure], ['ac', 'AC', figure], ['speed', 'Speed', figure],
    ['fort', 'Fort', signed], ['ref', 'Ref', signed], ['will', 'Will', signed],
    ['bab', 'BAB', signed], ['grapple', 'Grapple', signed], ['initiative', 'Init', signed],
  ];
  const score = (value: number) => `${value} (${signed(abilityModifier(value))})`;

  // Choices that are still open at other levels are marked in the list of levels.
  const problems = $derived(
    sortBy(
      view.problems.filter(({ kind, level }) => kind !== 'open' || Math.max(1, level) === draft.level),
      [({ kind }) => Number(kind !== 'illegal')],
    ),
  );
</script>

{#snippet cell(key: Key, caption: string, write: (value: number) => string)}
  {const { label, breakdown } = $derived(view.figures[key])}
  <div data-figure={key}>
    <dt class="caption">{caption}</dt>
    <dd>
      <Popover {label} variant="explained">
        {#snippet trigger()}{write(breakdown.total)}{/snippet}
        <Breakdown {breakdown} {label} />
      </Popover>
    </dd>
  </div>
{/snippet}

<section class="stack" aria-label="Totals">
  <h3>{view.race} {writeClasses(view.classes)}{view.racialHitDice ? `, ${view.racialHitDice} racial HD` : ''}</h3>
  <dl>
    {#each abilities as ability (ability)}{@render cell(ability, ability, score)}{/each}
    {#each totals as [key, caption, write] (key)}{@render cell(key, caption, write)}{/each}
  </dl>
  {#each view.spells as { className, casterLevel, slots } (className)}
    <small>
      <b>{className} spells,</b> caster level {casterLevel}:
      {slots.length > 0 ? `${slots.join(' / ')} a day, from level 0` : 'none, for too low a score'}
    </small>
  {/each}
  {#if problems.length > 0}
    <ul class="plain-list" aria-label="Problems">
      {#each problems as problem, index (index)}
        {const { kind, level, text, rule, allowed } = $derived(problem)}
        <li class="row">
          <small class={['grow', kind === 'illegal' && !allowed ? 'harm' : 'soft']}>
            {level > 0 && level !== draft.level ? `Level ${level}: ` : ''}{text}
            {#if rule}<span class="house">{rule}</span>{/if}
          </small>
          {#if kind === 'illegal'}
            <Button small aria-pressed={allowed} onclick={() => draft.allow(problem, !allowed)}>
              {allowed ? 'Allowed' : 'Allow'}
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  <small class="faint"><EntryText text={sentenceCase(view.abilities.join(', '))} list="class-features" /></small>
</section>

<style>
  section {
    position: relative;
    padding: var(--space-3);
    overflow: auto;
    border-radius: var(--radius-lg);
    background: var(--page);
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-1);
  }

  dd {
    font-weight: 600;
  }

  li {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }
</style>
