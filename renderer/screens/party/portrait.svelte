<script lang="ts">
  import type { CreatureView } from '#shared/views/creature-view';
  import Medallion from '../../ui/medallion.svelte';
  import { pictureUrl } from '../../widgets/pictures/pictures';

  let { creature }: { creature: CreatureView } = $props();

  const portrait = $derived(creature.portrait);
  const loading = $derived(portrait ? pictureUrl(portrait) : undefined);
</script>

{#await loading}
  <Medallion name={creature.name} />
{:then url}
  <Medallion name={creature.name} {url} />
{/await}
