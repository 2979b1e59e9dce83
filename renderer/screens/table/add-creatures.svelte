<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { client, type Command } from '../../client/client.svelte';
  import { library } from '../../widgets/bestiary/library.svelte';
  import { pasteStatBlock } from '../../widgets/bestiary/reading.svelte';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Picker from '../../ui/picker.svelte';
  import { search } from '../../ui/search';
  import { arrivalsFor } from '../../widgets/table/arrivals';
  import { readArrival } from '../../widgets/table/shorthand';

  let { campaign, close }: { campaign: CampaignView; close: () => void } = $props();

  interface Option {
    label: string;
    detail: string;
    command(): Command;
  }

  let query = $state('');
  let how = $state({ hidden: false, rollHp: false, together: false, arrives: null, summonedFor: null });
  let allies = $state(false);
  void library.load();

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
    const side = allies ? 'party' : 'foe';
    return [
      ...search(party, query, ({ label }) => label),
      ...arrivalsFor(query).map(({ who, ...shown }): Option => ({
        ...shown,
        command: () => ({ type: 'fight.add', ...who(), side, ...how }),
      })),
    ];
  });

  function pick({ command }: Option) {
    client.run(command());
    close();
  }
</script>

<div class="add stack">
  <Picker
    entryKind="monsters"
    label="Who joins the fight"
    placeholder="6 goblins, or a name and hp: Bandit 11"
    items={options}
    filter={false}
    text={({ label }) => label}
    detail={({ detail }) => detail}
    empty="No monster by that name. Give it hit points to add it anyway: “{typed.name} 11”."
    loading={!library.loaded}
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
  <Button onclick={pasteStatBlock}>Paste a stat block</Button>
</div>

<style>
  .add {
    width: 23rem;
  }

  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2) var(--space-4);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
