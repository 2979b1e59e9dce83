<script lang="ts">
  import { listed } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import type { CampaignView } from '#shared/views/dm-view';
  import SpellsButton from '../powers/spells-button.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import { restReport } from './rest-report';

  /** `party` is as it lay down. */
  let { campaign, party, onclose }: { campaign: CampaignView; party: CreatureView[]; onclose: () => void } = $props();

  const woken = $derived(
    party.map((before) => {
      const creature = campaign.creatures[before.id] ?? before;
      return { creature, changes: restReport(before, creature) };
    }),
  );
  const unchanged = $derived(woken.flatMap(({ creature, changes }) => (changes.length > 0 ? [] : creature.name)));
  const prepares = ({ death, sheet }: CreatureView) =>
    !death && sheet.spellcasting.some(({ ability }) => ability !== 'cha');
  const preparers = $derived(woken.map(({ creature }) => creature).filter(prepares));
</script>

<Dialog title="After the rest" width="36rem" {onclose}>
  {#if unchanged.length < woken.length}
    <table>
      <tbody>
        {#each woken.filter(({ changes }) => changes.length > 0) as { creature, changes } (creature.id)}
          <tr>
            <th scope="row" class="name">{creature.name}</th>
            <td>
              {#each changes as change, index (index)}<p>{change}</p>{/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if unchanged.length > 0}<p class="soft">No change for {listed(unchanged)}.</p>{/if}
  {#if preparers.length > 0}
    <div class="row wrap">
      <h3 class="caption">Prepare other spells</h3>
      {#each preparers as creature (creature.id)}<SpellsButton {creature}>{creature.name}</SpellsButton>{/each}
    </div>
  {/if}
  {#snippet footer()}
    <p class="grow soft">It is {campaign.date}.</p>
    <Button variant="primary" data-autofocus onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  th,
  td {
    width: 50%;
    padding-left: 0;
    vertical-align: baseline;
  }
</style>
