<script lang="ts">
  import { abilities } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import Figure from '../../widgets/creature/figure.svelte';
  import { defensesText } from '#shared/model/defenses-text';
  import { featureNames } from '#shared/model/feature-text';
  import EntryText from '../../widgets/reference/entry-text.svelte';

  let { creature }: { creature: CreatureView } = $props();

  let open = $state(false);
  const { features, feats, notes } = $derived(creature.sheet);
  const lists = $derived(
    Object.entries({
      Defenses: defensesText({ ...creature.sheet, defenses: creature.defenses }),
      Qualities: featureNames(features).join(', '),
      Feats: feats.join(', '),
    }),
  );
</script>

<details bind:open>
  <summary class="caption">Ability scores</summary>
  {#if open}
    <dl class="scores">
      {#each abilities as ability (ability)}
        <div>
          <dt class="caption">{sentenceCase(ability)}</dt>
          <dd><Figure {creature} figure={ability} /></dd>
        </div>
      {/each}
    </dl>
    <p>
      <b>Base attack</b>
      <Figure {creature} figure="bab" signed />
      · <b>Grapple</b>
      <Figure {creature} figure="grapple" signed />
      · <b>Initiative</b>
      <Figure {creature} figure="initiative" signed />
    </p>
  {/if}
</details>
{#each lists as [label, text] (label)}
  {#if text}<p>
      <b>{label}</b>
      <EntryText {text} list={label === 'Feats' ? 'feats' : 'abilities'} of={creature.id} />
    </p>{/if}
{/each}
{#if notes}<p class="notes"><EntryText text={notes} of={creature.id} dice /></p>{/if}

<style>
  details {
    border-top: 1px solid var(--line);
  }

  summary {
    padding-block: var(--space-2) 2px;
  }

  .scores {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    margin-bottom: var(--space-2);
    text-align: center;
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  .notes {
    font-family: var(--serif);
    white-space: pre-line;
  }
</style>
