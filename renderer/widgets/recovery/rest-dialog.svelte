<script lang="ts">
  import { untrack } from 'svelte';
  import { formatDate, restLength } from '#shared/model/time';
  import { listed, signed } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Deadlines from '../clock/deadlines.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import Switch from '../../ui/switch.svelte';
  import RestedDialog from './rested-dialog.svelte';

  let { campaign, onclose }: { campaign: CampaignView; onclose: () => void } = $props();

  const kinds = [
    { value: 'night', label: 'A night’s sleep' },
    { value: 'bed', label: 'Bed rest' },
  ] as const;
  const living = $derived(campaign.party.flatMap((id) => campaign.creatures[id] ?? []).filter(({ death }) => !death));
  const plan = $state({ kind: 'night' as 'night' | 'bed', days: 1, harsh: false, healer: null as string | null });
  const rounds = $derived(restLength({ ...plan, days: plan.days || 1 }));
  let sleepers = $state(untrack(() => living.map(({ id }) => id)));
  const command = $derived({ type: 'rest.take' as const, creatures: [...sleepers], ...plan });
  const firstWaking = $derived(campaign.now + restLength({ kind: plan.kind, days: 1 }));
  const healedToday = $derived(
    living
      .filter(({ wounds, abilityDamage }) => wounds > 0 || Object.keys(abilityDamage).length > 0)
      .filter(({ id, healsFrom = 0 }) => sleepers.includes(id) && firstWaking < healsFrom)
      .map(({ name }) => name),
  );
  /** The party as it lay down. The dialog steps aside for whatever is asked in the night, and returns with the report. */
  let begun = $state.raw<{ party: typeof living; until: number } | null>(null);

  async function rest() {
    const start = { party: living, until: campaign.now + rounds };
    if (await client.run(command)) begun = start;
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
      <div class="sleepers">
        {#each living as { id, name } (id)}
          <label class="row">
            <input type="checkbox" value={id} bind:group={sleepers} /><span class="truncate">{name}</span>
          </label>
        {/each}
      </div>
    </fieldset>
    <Field
      label="Long-term care"
      hint="The healer tends up to six others, the dying first. A DC 15 Heal check doubles each one’s healing."
    >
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
    <Deadlines {campaign} {rounds} {command} />
    {#if healedToday.length > 0}
      <p class="soft">
        Rest heals once a day, so {plan.days > 1 ? 'the first night' : 'this one'} will not heal {listed(healedToday)}.
        Advance the clock first if a day has passed.
      </p>
    {/if}
    {#snippet footer()}
      <p class="grow soft">
        Until {formatDate(campaign.now + rounds, campaign.calendar)}
      </p>
      <Button onclick={onclose}>Cancel</Button>
      <Button type="submit" variant="primary">Rest</Button>
    {/snippet}
  </Dialog>
{:else if campaign.now >= begun.until && !campaign.waiting}
  <RestedDialog {campaign} party={begun.party} {onclose} />
{/if}

<style>
  .sleepers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
</style>
