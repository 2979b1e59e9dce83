<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { tick, untrack } from 'svelte';
  import { dateOf } from '#shared/model/time';
  import type { CampaignView } from '#shared/views/dm-view';
  import CommandDialog from '../recovery/command-dialog.svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import { changedFields } from '../../ui/form-changes';
  import NumberField from '../../ui/number-field.svelte';

  let { campaign, onclose }: { campaign: CampaignView; onclose: () => void } = $props();

  const { now, calendar } = untrack(() => campaign);
  const date = $state(dateOf(now, calendar));
  const months = $state(calendar?.months.map((month) => ({ ...month })) ?? []);
  let week = $state(calendar?.weekdays.join(', ') ?? '');
  const weekdays = $derived(week.split(',').flatMap((name) => name.trim() || []));

  const setting = (moment: typeof date, own: typeof calendar) => ({
    months: own?.months ?? [],
    weekdays: own?.weekdays ?? [],
    date: moment,
  });
  const opened = setting(dateOf(now, calendar), calendar);
  const command = $derived.by(() => {
    const latest = setting(dateOf(campaign.now, campaign.calendar), campaign.calendar);
    // A date is changed as a whole, or else it follows the clock.
    const saved = { ...latest, ...changedFields(opened, $state.snapshot({ months, weekdays, date })) };
    return { type: 'clock.setDate' as const, months: saved.months, weekdays: saved.weekdays, ...saved.date };
  });

  let list: HTMLElement;
  async function addMonth() {
    months.push({ name: '', days: months.at(-1)?.days ?? 30 });
    await tick();
    list.lastElementChild?.querySelector('input')?.focus();
  }

  function removeMonth(index: number) {
    months.splice(index, 1);
    date.month = Math.max(1, Math.min(date.month, months.length));
  }
</script>

<CommandDialog title="Date and calendar" action="Save" width="38rem" {command} {onclose}>
  <div class="row wrap">
    {#if weekdays.length > 0}
      <Field label="Weekday">
        <select bind:value={date.weekday}>
          {#each weekdays as name, index (index)}<option value={index}>{name}</option>{/each}
        </select>
      </Field>
    {/if}
    <NumberField label="Day" required min={1} bind:value={date.day} />
    {#if months.length > 0}
      <Field label="Month">
        <select bind:value={date.month}>
          {#each months as { name }, index (index)}<option value={index + 1}>{name}</option>{/each}
        </select>
      </Field>
      <NumberField label="Year" required bind:value={date.year} />
    {/if}
    <NumberField label="Hour" required min={0} max={23} bind:value={date.hour} />
    <NumberField label="Minute" required min={0} max={59} bind:value={date.minute} />
  </div>
  <small class="faint">
    This only names the present moment. No time passes, and everything has as long to run as it had.
  </small>
  <hr />
  <Field label="Weekdays" hint="In order, with commas between. Leave it empty for a calendar with no weeks.">
    <input bind:value={week} />
  </Field>
  <fieldset class="stack">
    <legend>Months and their days</legend>
    <div class="months" bind:this={list}>
      {#each months as month, index (month)}
        <div class="row">
          <input
            class="grow"
            aria-label="Name of month {index + 1}"
            placeholder="Month {index + 1}"
            required
            maxlength="200"
            bind:value={month.name}
          />
          <NumberField
            label="Days in month {index + 1}"
            hideLabel
            required
            min={1}
            max={1000}
            bind:value={month.days}
          />
          <Button small variant="quiet" icon={X} label="Remove month {index + 1}" onclick={() => removeMonth(index)} />
        </div>
      {/each}
    </div>
    <div>
      <Button small icon={Plus} data-repeats onclick={addMonth}>Add a month</Button>
    </div>
  </fieldset>
</CommandDialog>

<style>
  .months {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-4);

    &:not(:has(*)) {
      display: none;
    }
  }
</style>
