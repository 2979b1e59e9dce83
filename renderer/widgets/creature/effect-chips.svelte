<script lang="ts">
  import type { Effect } from '#shared/model/creature';
  import { plural } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import { later } from '../../client/later.svelte';
  import Chip from '../../ui/chip.svelte';
  import Popover from '../../ui/popover.svelte';
  import { shortTimeLeft, timeLeft } from './time-left';
  import { readable } from '../reference/readable';
  import EntryLink from '../reference/entry-link.svelte';

  interface Props {
    creature: CreatureView;
    /** How it stands in the fight, said before its effects. */
    standing?: readonly { text: string; tone?: string }[];
  }

  let { creature, standing = [] }: Props = $props();

  const MOST_SPELLED_OUT = 4;
  const now = $derived(client.campaign?.now ?? 0);
  const levels = $derived(creature.negativeLevels.length);

  const end = ({ id }: Effect) => client.run({ type: 'effect.end', creature: creature.id, effect: id });
</script>

{#if standing.length + creature.effects.length + creature.badges.length + levels > 0}
  <ul class="plain-list row wrap" aria-label="Effects">
    {#each standing as { text, tone }, index (index)}
      <li><Chip tone={tone === 'harm' ? tone : 'plain'}><EntryLink name={text} kind="conditions" /></Chip></li>
    {/each}
    {#if levels > 0}<li>
        <Chip tone="harm"><EntryLink name="Energy drained">{plural(levels, 'negative level')}</EntryLink></Chip>
      </li>{/if}
    <!-- By position, so that a new turn reuses the last creature's chips. -->
    {#each creature.effects as effect, index (index)}
      <li {...readable(effect.name, undefined, effect.source)}>
        <Chip
          detail={(creature.effects.length > MOST_SPELLED_OUT ? shortTimeLeft : timeLeft)(effect, now)}
          remove={{ label: `End ${effect.name}`, run: () => end(effect) }}
        >
          <Popover label={effect.name} variant="bare">
            {#snippet trigger()}<span class="label truncate">{effect.name}</span>{/snippet}
            {#snippet children(close)}
              {#if later.parts}
                <later.parts.EffectDetails
                  {creature}
                  {effect}
                  onend={() => {
                    end(effect);
                    close();
                  }}
                />
              {/if}
            {/snippet}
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

  li {
    display: flex;
    min-height: 26px;
  }

  .label {
    max-width: 10rem;
    line-height: 24px;
  }
</style>
