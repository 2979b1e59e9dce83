<script lang="ts">
  import type { CampaignView } from '#shared/views/dm-view';
  import { navigation } from '../../client/navigation.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import { TABLES } from '../../widgets/roll-tables/rolling.svelte';
  import PreparedEncounters from './prepared-encounters.svelte';
  import RollTables from './roll-tables.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const showsTables = $derived(navigation.subject?.startsWith(TABLES) ?? false);
  const options = [
    { value: false, label: 'Prepared' },
    { value: true, label: 'Roll tables' },
  ];
</script>

{#snippet tabs()}
  <Segmented
    label="Show"
    hideLabel
    {options}
    value={showsTables}
    onchange={(tables) => tables !== showsTables && (navigation.subject = tables ? TABLES : null)}
  />
{/snippet}

{#if showsTables}<RollTables {campaign} {tabs} />{:else}<PreparedEncounters {campaign} {tabs} />{/if}
