<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { client, type Command } from '../../client/client.svelte';
  import { library } from '../../widgets/bestiary/library.svelte';
  import { pasteStatBlock } from '../../widgets/bestiary/reading.svelte';
  import LazyNpcDialog from '../../widgets/npcs/lazy-npc-dialog.svelte';
  import { PhraseReader, whoIs } from '../../widgets/npcs/phrase.svelte';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Picker from '../../ui/picker.svelte';
  import { search } from '../../ui/search';
  import { ARRIVAL_EXAMPLES, arrivalsFor, type Who } from '../../widgets/table/arrivals';
  import { readArrival } from '../../widgets/table/shorthand';

  let { campaign, close }: { campaign: CampaignView; close: () => void } = $props();

  interface Option {
    label: string;
    detail: string;
    command(): Command | Promise<Command | undefined>;
  }

  let query = $state('');
  let how = $state({ hidden: false, rollHp: false, together: false, arrives: null, summonedFor: null });
  let allies = $state(false);
  void library.load();

  let making = $state(false);
  const phrase = new PhraseReader(() => ({ text: query, rollHp: how.rollHp }));
  const adding = (who: Who): Command => ({ type: 'fight.add', ...who, side: allies ? 'party' : 'foe', ...how });

  const typed = $derived(readArrival(query));

  const party = $derived.by((): Option[] => {
    const absent = campaign.party.flatMap((id) =>
      campaign.fight?.combatants[id] ? [] : (campaign.creatures[id] ?? []),
    );
    const each = absent.map(({ id, name }): Option => {
      return { label: name, detail: 'Party', command: () => ({ type: 'fight.addParty', creatures: [id] }) };
    });
    const all: Option = { label: 'The party', detail: 'Everyone alive', command: () => ({ type: 'fight.addParty' }) };
    return absent.some(({ life }) => life !== 'dead') ? [all, ...each] : each;
  });

  const options = $derived.by(() => {
    if (!library.loaded) return [];
    return [
      ...search(party, query, ({ label }) => label),
      ...arrivalsFor(query, phrase).map(({ who, ...shown }): Option => ({
        ...shown,
        command: () => Promise.resolve(who()).then((found) => found && adding(found)),
      })),
    ];
  });

  async function pick({ command }: Pick<Option, 'command'>) {
    const picked = await command();
    if (picked) void client.run(picked);
    close();
  }
</script>

<div class="add stack">
  <Picker
    entryKind="monsters"
    label="Who joins the fight"
    placeholder={ARRIVAL_EXAMPLES}
    items={options}
    filter={false}
    text={({ label }) => label}
    detail={({ detail }) => detail}
    empty={phrase.refusal ?? `No monster by that name. Give it hit points to add it anyway: “${typed.name} 11”.`}
    loading={!library.loaded || phrase.waiting}
    onpick={pick}
    bind:query
    --list-height="15rem"
  />
  <div class="options">
    <label class="row"><input type="checkbox" bind:checked={how.hidden} />Hidden</label>
    <label class="row"><input type="checkbox" bind:checked={how.rollHp} />Roll hit points</label>
    <label class="row"><input type="checkbox" bind:checked={allies} />As allies</label>
    <label class="row"><input type="checkbox" bind:checked={how.together} />One initiative</label>
    <NumberField label="Arriving in round" placeholder="Now" min={1} bind:value={how.arrives} />
    {#if campaign.fight?.started}
      <NumberField label="Summoned for rounds" min={1} bind:value={how.summonedFor} />
    {/if}
  </div>
  <div class="options">
    <Button onclick={() => (making = true)}>{phrase.made ? 'Look first' : 'Make an NPC'}</Button>
    <Button onclick={pasteStatBlock}>Paste a stat block</Button>
  </div>
</div>
{#if making}
  <LazyNpcDialog
    text={phrase.made ? query : ''}
    seed={phrase.seed}
    rollHp={how.rollHp}
    action={{ label: 'Add to the fight', run: (made) => pick({ command: () => adding(whoIs(made)) }) }}
    onclose={() => (making = false)}
  />
{/if}

<style>
  .add {
    width: 25rem;
  }

  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2) var(--space-4);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
