<script lang="ts">
  import type { LastingArea } from '#shared/model/lasting-area';
  import { listed } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Popover from '../../ui/popover.svelte';
  import { provenanceText } from '../../widgets/creature/provenance-text';
  import { spanLeft } from '../../widgets/creature/time-left';
  import EntryExcerpt from '../../widgets/reference/entry-excerpt.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const present = $derived([...new Set([...(campaign.fight?.order ?? []), ...campaign.party])]);

  const nameOf = (id: string) => campaign.creatures[id]?.name ?? '';
  const end = ({ id }: LastingArea) => client.run({ type: 'area.end', area: id });

  /** The box follows the campaign, since a save may be asked for and cancelled. */
  function move(event: MouseEvent, { id, inside }: LastingArea, creature: string) {
    event.preventDefault();
    client.run({ type: 'area.move', area: id, creature, inside: !inside.includes(creature) });
  }
</script>

<ul class="plain-list" aria-label="Areas">
  {#each campaign.areas ?? [] as area (area.id)}
    <li class="row">
      <Chip
        detail={area.ends ? spanLeft(area.ends.at, campaign.now) : undefined}
        remove={{ label: `End ${area.name}`, run: () => end(area) }}
      >
        <Popover label={area.name} variant="bare">
          {#snippet trigger()}<span class="label truncate">{area.name}</span>{/snippet}
          <div class="details stack">
            <h3>{area.name}</h3>
            {#if area.power.summary}<p class="soft">{area.power.summary}</p>{/if}
            <fieldset>
              <legend>Who is in it</legend>
              {#each present as id (id)}
                <label class="row">
                  <input
                    type="checkbox"
                    checked={area.inside.includes(id)}
                    onclick={(event) => move(event, area, id)}
                  />
                  <span class="truncate">{nameOf(id)}</span>
                </label>
              {/each}
            </fieldset>
            <Button onclick={() => end(area)}>End it now</Button>
            <EntryExcerpt names={[area.name]} />
            <small class="faint">{provenanceText(area.provenance, campaign.creatures)}</small>
          </div>
        </Popover>
      </Chip>
      <small class="soft grow truncate">{listed(area.inside.map(nameOf)) || 'Nobody is in it'}</small>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    max-height: 7rem;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    margin-top: auto;
    border-top: 1px solid var(--line);

    & + :global(.tools) {
      margin-top: 0;
    }
  }

  .label {
    max-width: 12rem;
    line-height: 24px;
  }

  .details {
    width: 18rem;
    gap: var(--space-2);
  }

  fieldset {
    max-height: 16rem;
    overflow-y: auto;
  }

  label {
    min-height: 1.75rem;
    padding-inline: var(--space-1);
  }
</style>
