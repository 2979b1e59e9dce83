<script lang="ts">
  import type { FightView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Switch from '../../ui/switch.svelte';

  let { fight }: { fight: FightView } = $props();
</script>

{#each fight.offeredSwitches as { id, label, summary } (id)}
  <Switch
    {label}
    hint={summary}
    checked={fight.switches.includes(id)}
    onchange={(on) => client.run({ type: 'fight.switch', id, on })}
  />
{/each}
