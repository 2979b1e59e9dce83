<script lang="ts">
  import { untrack } from 'svelte';
  import { formatDate, restLength } from '#shared/model/time';
  import { signed } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../app/client.svelte';
  import Deadlines from '../clock/deadlines.svelte';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Field from '../ui/field.svelte';
  import NumberField from '../ui/number-field.svelte';
  import Segmented from '../ui/segmented.svelte';
  import Switch from '../ui/switch.svelte';
  import { restReport } from './rest-report';

  let { campaign, onclose }: { campaign: CampaignView; onclose: () => void } = $props();

  const kinds = [
    { value: 'night', label: 'A night’s sleep' },
    { value: 'bed', label: 'Bed rest' },
  ] as const;
  const living = $derived(campaign.party.flatMap((id) => campaign.creatures[id] ?? []).filter(({ death }) => !death));
  const plan = $state({ kind: 'night' as 'night' | 'bed', days: 1, harsh: false, healer: null as string | null });
  const rounds = $derived(restLength({ ...plan, days: plan.days || 1 }));
  let sleepers = $state(untrack(() => living.map(({ id }) => id)));
  /** The party as it lay down. The dialog steps aside for whatever is asked in the night, and returns with the report. */
  let begun = $state.raw<{ party: typeof living; until: number } | null>(null);

  async function rest() {
    const start = { party: living, until: campaign.now + rounds };
    if (await client.run({ type: 'rest.take', creatures: sleepers, ...plan })) begun = start;
  }

  let asked = false;
  $effect(() => {
    if (!begun) return;
    if (campaign.waiting) asked = true;
    else if (asked && campaign.now < begun.until) onclose();
  });
</script>

{#if !begun}
  <Dialog title="Rest" {onclose} onsubmit={rest}>
    <div class="bottom row">
      <NumberField
        label={plan.kind === 'night' ? 'Nights' : 'Days'}
        required
        min={1}
        max={365}
        bind:value={plan.days}
      />
      <Segmented label="Kind of rest" hideLabel options={kinds} bind:value={plan.kind} />
    </div>
    <fieldset>
      <legend>Who rests</legend>
      <div class="row wrap">
        {#each living as { id, name } (id)}
          <label class="row"><input type="checkbox" value={id} bind:group={sleepers} />{name}</label>
        {/each}
      </div>
    </fieldset>
    <Field label="Long-term care" hint="A DC 15 Heal check doubles the healing of each of up to six others.">
      <select bind:value={plan.healer}>
        <option value={null}>None</option>
        {#each living as { id, name, sheet } (id)}
          <option value={id}>
            {name}{sheet.skills.heal === undefined ? '' : ` (Heal ${signed(sheet.skills.heal)})`}
          </option>
        {/each}
      </select>
    </Field>
    <Switch
      label="Harsh conditions"
      hint="By the book this changes nothing; a house rule may heed it."
      bind:checked={plan.harsh}
    />
    <Deadlines {campaign} {rounds} />
    {#snippet footer()}
      <p class="grow soft">
        until {formatDate(campaign.now + rounds, campaign.calendar)}
      </p>
      <Button onclick={onclose}>Cancel</Button>
      <Button type="submit" variant="primary">Rest</Button>
    {/snippet}
  </Dialog>
{:else if campaign.now >= begun.until && !campaign.waiting}
  <Dialog title="After the rest" width="34rem" {onclose} onsubmit={onclose}>
    <table>
      <tbody>
        {#each begun.party as before (before.id)}
          {const changes = $derived(restReport(before, campaign.creatures[before.id] ?? before))}
          <tr>
            <th scope="row" class="name">{before.name}</th>
            <td>
              {#each changes as change, index (index)}<p>{change}</p>{:else}<p class="faint">No change</p>{/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#snippet footer()}
      <p class="grow soft">It is {campaign.date}.</p>
      <Button type="submit" variant="primary">Done</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  label {
    margin-right: var(--space-2);
  }

  th,
  td {
    vertical-align: baseline;
  }

  th {
    color: var(--ink);
    font-size: var(--text-md);
    letter-spacing: normal;
    text-transform: none;
  }
</style>
