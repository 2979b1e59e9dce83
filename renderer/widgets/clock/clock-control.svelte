<script lang="ts">
  import { DAY, formatDate, formatSpan, HOUR, MINUTE, timeUnits, WEEK, type TimeUnit } from '#shared/model/time';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import Agenda from './agenda.svelte';
  import Deadlines from './deadlines.svelte';

  let { campaign, close, setDate }: { campaign: CampaignView; close: () => void; setDate: () => void } = $props();

  const units = (Object.keys(timeUnits) as TimeUnit[]).map((value) => ({ value, label: `${value}s` }));
  const spans = [10 * MINUTE, HOUR, 8 * HOUR, DAY, WEEK];

  let amount = $state<number | null>(1);
  let unit = $state<TimeUnit>('hour');
  const rounds = $derived(Math.max(0, amount ?? 0) * timeUnits[unit]);

  function advance(span: number) {
    // Closed first, so that a question that falls due can take the focus.
    close();
    client.run({ type: 'clock.advance', rounds: span });
  }

  /** "3", "d", Enter is three days. */
  function pickUnit(event: KeyboardEvent) {
    const named = units.find(({ value }) => value[0] === event.key);
    if (!named || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    unit = named.value;
  }
</script>

<form
  class="stack"
  onsubmit={(event) => {
    event.preventDefault();
    advance(rounds);
  }}
>
  <div class="row">
    <h2 class="caption grow">Advance the clock</h2>
    <Button
      small
      variant="quiet"
      onclick={() => {
        close();
        setDate();
      }}
    >
      Set the date…
    </Button>
  </div>
  <div class="row">
    <NumberField label="How many" hideLabel required min={1} max={9999} bind:value={amount} onkeydown={pickUnit} />
    <Segmented label="Unit" hideLabel options={units} bind:value={unit} />
  </div>
  <div class="row">
    <p class="grow soft">to <strong class="name">{formatDate(campaign.now + rounds, campaign.calendar)}</strong></p>
    <Button type="submit" variant="primary" keys="Enter">Advance</Button>
  </div>
  <Deadlines {campaign} {rounds} command={{ type: 'clock.advance', rounds }} />
  <hr />
  <div class="row">
    {#each spans as span (span)}
      <Button small onclick={() => advance(span)}>{formatSpan(span)}</Button>
    {/each}
  </div>
  <small class="faint">Type R, M, H or D for the unit. Time stops for whatever falls due.</small>
  <hr />
  <Agenda {campaign} {advance} />
</form>

<style>
  strong {
    color: var(--ink);
  }
</style>
