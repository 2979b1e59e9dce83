<script lang="ts">
  import CalendarDays from '~icons/lucide/calendar-days';
  import Footprints from '~icons/lucide/footprints';
  import Moon from '~icons/lucide/moon';
  import type { CampaignView } from '#shared/views/dm-view';
  import { useFinds } from '../../client/finds';
  import { useKeys } from '../../client/keys.svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import Button from '../../ui/button.svelte';
  import Popover from '../../ui/popover.svelte';
  import { later } from '../../client/later.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const dialogs = {
    rest: () => import('../recovery/rest-dialog.svelte'),
    travel: () => import('../travel/travel-dialog.svelte'),
    calendar: () => import('./calendar-dialog.svelte'),
  };
  let open = $state(false);
  let opened = $state<keyof typeof dialogs | null>(null);
  const rest = () => (opened = 'rest');
  const travel = () => (opened = 'travel');
  const onTheRoad = $derived(!!campaign.journey && campaign.journey.halt?.kind !== 'ended');
  const setDate = () => (opened = 'calendar');

  useKeys('Time', [
    { keys: 'Shift+t', label: 'Advance the clock', run: () => (open = true) },
    { keys: 'Shift+z', label: 'Rest', when: () => campaign.party.length > 0, run: rest },
    { keys: 'Shift+j', label: 'Travel', when: () => campaign.party.length > 0, run: travel },
  ]);
  useFinds(() => [{ label: 'Set the date and calendar', kind: 'Action', run: setDate }]);
</script>

<Popover label="Advance the clock" variant="quiet" icon={CalendarDays} bind:open>
  {#snippet trigger()}<span class="visually-hidden">Clock:</span> {campaign.date}{/snippet}
  {#snippet children(close)}{#if later.parts}<later.parts.ClockControl {campaign} {close} {setDate} />{/if}{/snippet}
</Popover>
{#if campaign.party.length > 0}
  <Button variant="quiet" icon={Moon} onclick={rest}>Rest</Button>
  <Button variant="quiet" icon={Footprints} title="Travel" onclick={travel}>
    <span class="travel">{onTheRoad ? 'Travel on' : 'Travel'}</span>
  </Button>
{/if}

{#if opened}
  {#await holdingKeys(dialogs[opened]()) then { default: Shown }}<Shown
      {campaign}
      onclose={() => (opened = null)}
    />{/await}
{/if}

<style>
  /* A narrow bar needs the room to say what Undo would take back. */
  @media (width < 72rem) {
    .travel {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
