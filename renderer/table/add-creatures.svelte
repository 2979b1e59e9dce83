<script lang="ts">
  import { fraction, sentenceCase } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client, type Command } from '../app/client.svelte';
  import { arrivalOf, library } from '../bestiary/library.svelte';
  import NumberField from '../ui/number-field.svelte';
  import Picker from '../ui/picker.svelte';
  import { search } from '../ui/search';
  import { readArrival } from './shorthand';

  let { campaign, close }: { campaign: CampaignView; close: () => void } = $props();

  interface Option {
    label: string;
    detail: string;
    command: Command;
  }

  let query = $state('');
  let how = $state({ hidden: false, rollHp: false, together: false, arrives: null, summonedFor: null });
  let allies = $state(false);
  const loading = library.load();

  const typed = $derived(readArrival(query));

  type Who = Pick<Extract<Command, { type: 'fight.add' }>, 'name' | 'sheet' | 'picture'>;

  function arrival(who: Who, count: number, detail: string): Option {
    const side = allies ? 'party' : 'foe';
    const command = { type: 'fight.add', ...who, count, side, ...how } as const;
    return { label: count === 1 ? who.name : `${count} × ${who.name}`, detail, command };
  }

  const party = $derived.by((): Option[] => {
    const absent = campaign.party.flatMap((id) =>
      campaign.fight?.combatants[id] ? [] : (campaign.creatures[id] ?? []),
    );
    const each = absent.map(({ id, name }): Option => {
      return { label: name, detail: 'Party', command: { type: 'fight.addParty', creatures: [id] } };
    });
    const all: Option = { label: 'The party', detail: 'Everyone alive', command: { type: 'fight.addParty' } };
    return absent.some(({ life }) => life !== 'dead') ? [all, ...each] : each;
  });

  const options = $derived.by(() => {
    if (!library.loaded) return [];
    const { name, count, hp, mayBeCount } = typed;
    const found =
      hp === null || mayBeCount ? search(library.monsters, name.replace(/(?<=..)s$/i, ''), (each) => each.name) : [];
    return [
      ...search(party, query, ({ label }) => label),
      ...found.map((monster) => {
        const { sheet, own } = monster;
        const detail = [own && 'Yours', sheet.cr && `CR ${fraction(sheet.cr)}`, `${sheet.hp} hp`];
        return arrival(arrivalOf(monster), hp ?? count, detail.filter(Boolean).join(' · '));
      }),
      ...(hp === null
        ? []
        : [arrival({ name: sentenceCase(name), sheet: { hp, assumed: true } }, count, `Just a name and ${hp} hp`)]),
    ];
  });

  function pick({ command }: Option) {
    client.run(command);
    close();
  }

  /** A quick typist reaches Enter before the monsters have loaded. */
  async function onkeydown({ key }: KeyboardEvent) {
    if (key !== 'Enter' || library.loaded) return;
    await loading;
    if (options[0]) pick(options[0]);
  }
</script>

<div class="add stack" role="presentation" {onkeydown}>
  <Picker
    label="Who joins the fight"
    placeholder="6 goblins, or a name and hp: Bandit 11"
    items={options}
    filter={false}
    text={({ label }) => label}
    detail={({ detail }) => detail}
    empty={library.loaded
      ? `No monster by that name. Give it hit points to add it anyway: “${typed.name} 11”.`
      : 'Loading…'}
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
