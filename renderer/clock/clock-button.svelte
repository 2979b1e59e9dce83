<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import type { CampaignView } from '#shared/views/dm-view';
  import { useKeys } from '../app/keys.svelte';
  import Popover from '../ui/popover.svelte';
  import ClockControl from './clock-control.svelte';

  let { campaign }: { campaign: CampaignView } = $props();
  let open = $state(false);

  useKeys('Time', [{ keys: 'Shift+t', label: 'Advance the clock', run: () => (open = true) }]);
</script>

<Popover label="Advance the clock" variant="quiet" icon={CalendarDays} bind:open>
  {#snippet trigger()}<span class="visually-hidden">Clock:</span> {campaign.date}{/snippet}
  {#snippet children(close)}<ClockControl now={campaign.now} {close} />{/snippet}
</Popover>
