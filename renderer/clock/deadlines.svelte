<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';

  let { campaign, rounds }: { campaign: CampaignView; rounds: number } = $props();

  const passed = $derived(
    Object.values(campaign.creatures).filter(({ timers }) =>
      timers.some(({ kind, due }) => kind === 'last-day' && due.at < campaign.now + rounds),
    ),
  );
</script>

{#each passed as { id, name } (id)}<p class="harm">By then it is too late for raise dead on {name}.</p>{/each}
