<script lang="ts">
  import { conditions } from '#shared/model/tables/conditions';
  import type { Effect } from '#shared/model/creature';
  import { defensesText } from '#shared/model/defenses-text';
  import { defensesIn, modifiersIn } from '#shared/model/passive-features';
  import { statNames } from '#shared/model/vocabulary';
  import { sentenceCase, signed } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { isNamedToPlayers } from '#shared/views/public-effects';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Switch from '../../ui/switch.svelte';
  import { provenanceText } from './provenance-text';
  import { timeLeft } from './time-left';
  import EntryExcerpt from '../reference/entry-excerpt.svelte';

  let { creature, effect, onend }: { creature: CreatureView; effect: Effect; onend: () => unknown } = $props();

  const gives = $derived(
    [
      ...modifiersIn(effect.features).map(
        ({ stat, amount }) => `${statNames[stat]} ${typeof amount === 'number' ? signed(amount) : amount}`,
      ),
      ...defensesIn(effect.features).flatMap((defenses) => defensesText({ defenses, subtypes: [] }) || []),
    ].join(', '),
  );

  const show = (visible: boolean) =>
    client.run({ type: 'effect.show', creature: creature.id, effect: effect.id, visible });
</script>

<div class="stack">
  <div class="row">
    <h3 class="grow">{effect.name}</h3>
    <small class="soft">{timeLeft(effect, client.campaign?.now ?? 0)}</small>
  </div>
  {#if effect.summary}
    <p class="soft">{effect.summary}</p>
  {:else}
    {#each effect.conditions ?? [] as id (id)}<p class="soft">{conditions[id].summary}</p>{/each}
  {/if}
  {#if gives}<p>{sentenceCase(gives)}</p>{/if}
  {#if effect.curseDc !== undefined}
    <p>A curse: breaking it, and any healing spell, takes a DC {effect.curseDc} caster level check.</p>
  {/if}
  <EntryExcerpt names={[effect.name, ...(effect.conditions ?? [])]} of={effect.source} />
  {#if effect.origin}<small class="faint">{provenanceText(effect, client.campaign?.creatures ?? {})}</small>{/if}
  <Switch
    label="Name it on the players’ screen"
    checked={isNamedToPlayers(effect, creature, client.campaign?.creatures ?? {})}
    onchange={show}
  />
  <Button onclick={onend}>End it now</Button>
</div>

<style>
  .stack {
    max-width: 20rem;
    gap: var(--space-2);
  }
</style>
