<script lang="ts">
  import { uniq } from 'es-toolkit';
  import { difficulty, encounterLevel, encounterLevelText } from '#shared/model/challenge';
  import type { Encounter } from '#shared/model/encounter';
  import { trapsAsFoes } from '#shared/model/trap-text';
  import { listed, plural } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { Asked } from '../../client/asked.svelte';
  import { charactersPresent, levelOfParty } from '../../widgets/encounters/party-level';

  let { campaign, encounter }: { campaign: CampaignView; encounter: Encounter } = $props();

  const foes = $derived([
    ...encounter.groups.map(({ name, sheet, count }) => ({ name, cr: sheet.cr, count })),
    ...trapsAsFoes(encounter.traps),
  ]);
  const level = $derived(encounterLevel(foes));
  const unrated = $derived(encounter.groups.filter(({ sheet }) => sheet.cr === null).map(({ name }) => name));
  const characters = $derived(charactersPresent(campaign));
  const party = $derived(levelOfParty(campaign));
  const awards = new Asked('proposeAwards', () => ({ characters: characters.map(({ id }) => id), earned: foes }));
  const worth = $derived.by(() => {
    const totals = Object.values(awards.value ?? {}).map(({ total }) => total);
    const range = uniq([Math.min(...totals), Math.max(...totals)]).map((total) => total.toLocaleString('en'));
    return totals.some(Boolean) ? `${range.join('–')} ${characters[0]?.progress.unit} each` : '';
  });
</script>

<div class="level row" role="group" aria-label="Difficulty">
  <p class="figure"><span class="caption">EL</span> <b>{level === null ? '—' : encounterLevelText(level)}</b></p>
  <div class="grow">
    {#if level === null}
      <p class="soft">Add creatures or traps to see how hard it is.</p>
    {:else if characters.length === 0}
      <p class="soft">Add characters on the Party screen to weigh it against them.</p>
    {:else}
      <p>
        <b class="name">{difficulty(level, party)}</b>
        <span class="soft">for {plural(characters.length, 'character')}, a party of level {party}</span>
      </p>
    {/if}
    <small class="faint" hidden={foes.length === 0}>
      The Encounter Level is an approximation of the book’s table: twice the creatures is 2 more.
      {#if unrated.length > 0}It leaves out {listed(unrated)}, with no CR.{/if}
    </small>
  </div>
  {#if worth}<p class="soft figure">{worth}</p>{/if}
</div>

<style>
  .level {
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .figure {
    white-space: nowrap;

    b {
      font: 600 var(--text-2xl) var(--serif);
    }
  }
</style>
