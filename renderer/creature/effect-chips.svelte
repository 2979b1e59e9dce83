<script lang="ts">
  import { conditions } from '#shared/content/conditions';
  import type { Effect } from '#shared/model/creature';
  import { statNames } from '#shared/model/vocabulary';
  import { plural, signed } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../app/client.svelte';
  import Button from '../ui/button.svelte';
  import Chip from '../ui/chip.svelte';
  import Popover from '../ui/popover.svelte';
  import Switch from '../ui/switch.svelte';
  import { timeLeft } from './time-left';

  let { creature }: { creature: CreatureView } = $props();

  const now = $derived(client.campaign?.now ?? 0);
  const levels = $derived(creature.negativeLevels.length);

  const end = ({ id }: Effect) => client.run({ type: 'effect.end', creature: creature.id, effect: id });
  const show = ({ id }: Effect, visible: boolean) =>
    client.run({ type: 'effect.show', creature: creature.id, effect: id, visible });
</script>

{#if creature.effects.length + creature.badges.length + levels > 0}
  <ul class="plain-list row wrap" aria-label="Effects">
    {#if levels > 0}<li><Chip tone="harm">{plural(levels, 'negative level')}</Chip></li>{/if}
    <!-- By position, so that a new turn reuses the last creature's chips. -->
    {#each creature.effects as effect, index (index)}
      <li>
        <Chip detail={timeLeft(effect, now)} remove={{ label: `End ${effect.name}`, run: () => end(effect) }}>
          <Popover label={effect.name} variant="bare">
            {#snippet trigger()}<span class="label truncate">{effect.name}</span>{/snippet}
            <div class="about stack">
              <h3>{effect.name}</h3>
              {#if effect.summary}
                <p class="soft">{effect.summary}</p>
              {:else}
                {#each effect.conditions ?? [] as id (id)}<p class="soft">{conditions[id].summary}</p>{/each}
              {/if}
              {#if effect.modifiers?.length}
                <p>{effect.modifiers.map(({ stat, amount }) => `${statNames[stat]} ${signed(amount)}`).join(', ')}</p>
              {/if}
              <Switch
                label="Name it on the players’ screen"
                checked={effect.visible ?? creature.side === 'party'}
                onchange={(visible) => show(effect, visible)}
              />
              <Button onclick={() => end(effect)}>End it now</Button>
            </div>
          </Popover>
        </Chip>
      </li>
    {/each}
    {#each creature.badges as badge, index (index)}<li><Chip>{badge}</Chip></li>{/each}
  </ul>
{/if}

<style>
  ul {
    gap: var(--space-1);
  }

  .label {
    max-width: 10rem;
    line-height: 24px;
  }

  .about {
    max-width: 18rem;
    gap: var(--space-2);
  }
</style>
