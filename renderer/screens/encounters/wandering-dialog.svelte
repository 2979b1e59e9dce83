<script lang="ts">
  import { untrack } from 'svelte';
  import { rangeText } from '#shared/formula/table-text';
  import { linkPattern } from '#shared/model/links';
  import type { OwnTable, Wilds } from '#shared/model/own-table';
  import { warmths } from '#shared/model/tables/sighting';
  import type { CampaignView } from '#shared/views/dm-view';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import { levelOfParty } from '../../widgets/encounters/party-level';
  import { newSeed } from '../../widgets/npcs/phrase.svelte';
  import GroundField from '../../widgets/roll-tables/ground-field.svelte';
  import { rollTable } from '../../widgets/roll-tables/rolling.svelte';

  interface Props {
    campaign: CampaignView;
    onkeep: (table: OwnTable) => Promise<boolean>;
    onclose: () => unknown;
  }

  let { campaign, onkeep, onclose }: Props = $props();

  const level = untrack(() => levelOfParty(campaign));
  const wilds = $state<Wilds>({ ground: 'forest', warmth: 'temperate', level, seed: newSeed() });
  const asked = new Asked('wanderingTable', () => ({ ...wilds }));
  const table = $derived(asked.refusal ? undefined : asked.value);

  async function keep() {
    if (table && !asked.awaited && (await onkeep(table))) onclose();
  }

  function rollOnce() {
    const once = table;
    onclose();
    return once && rollTable({ id: 'wandering', table: once });
  }
</script>

<Dialog title="Wandering monsters" width="36rem" {onclose} onsubmit={keep}>
  <div class="row bottom">
    <GroundField value={wilds.ground} onchange={(ground) => ground && (wilds.ground = ground)} />
    <SelectField label="Climate" options={warmths} bind:value={wilds.warmth} />
    <NumberField
      label="Encounter Level"
      min={1}
      max={30}
      value={wilds.level}
      onchange={(to) => to && (wilds.level = to)}
    />
  </div>
  <div class="rows">
    {#if asked.refusal}<p class="harm" role="alert">{asked.refusal}</p>{/if}
    {#if table}
      <table aria-label={table.name}>
        <tbody>
          {#each table.rows as row (row.from)}
            <tr>
              <td class="number">{rangeText(row)}</td>
              <th scope="row" class="name widest">{row.title.replace(linkPattern, '$1')}</th>
              <td class="soft end">{row.text}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
  {#snippet footer()}
    <Button data-repeats onclick={() => (wilds.seed = newSeed())}>Draw others</Button>
    <span class="grow"></span>
    <Button disabled={!table} onclick={rollOnce}>Roll once</Button>
    <Button type="submit" variant="primary" disabled={!table}>Keep the table</Button>
  {/snippet}
</Dialog>

<style>
  .rows {
    height: 23rem;
    overflow: auto;
  }

  :is(td, th) {
    padding-block: 2px;
    white-space: nowrap;
  }
</style>
