<script lang="ts">
  import type { PlayersView, PublicCreature } from '#shared/views/players-view';
  import Medallion from '../ui/medallion.svelte';

  let { creature, view }: { creature: PublicCreature; view: PlayersView } = $props();
</script>

<Medallion name={creature.name} url={view.pictures[creature.portrait ?? '']} foe={creature.side === 'foe'} />
