<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { Asked } from '../../client/asked.svelte';
  import type { Command } from '../../client/client.svelte';

  /** `command` is what would make those `rounds` pass. */
  let { campaign, rounds, command }: { campaign: CampaignView; rounds: number; command: Command } = $props();

  const endangered = new Asked('mayDie', () => ({ command }));
  const passed = $derived(
    Object.values(campaign.creatures).filter(({ timers }) =>
      timers.some(({ kind, due }) => kind === 'last-day' && due.at < campaign.now + rounds),
    ),
  );
</script>

{#each endangered.value ?? [] as { id, name, cause } (id)}<p class="harm">{name} may die by then: {cause}.</p>{/each}
{#each passed as { id, name } (id)}<p class="harm">By then it is too late for raise dead on {name}.</p>{/each}
