<script lang="ts">
  import type { CreatureView } from '#shared/views/creature-view';
  import CommandDialog from '../../widgets/recovery/command-dialog.svelte';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();
</script>

<CommandDialog
  title="Delete {creature.name} for good?"
  action="Delete for good"
  danger
  command={{ type: 'party.remove', creature: creature.id }}
  {onclose}
>
  <p class="soft">
    Their sheet, gear and history are deleted, and only Undo brings them back. To keep all of that,
    {creature.death ? 'lay them to rest' : 'retire them'} instead.
  </p>
</CommandDialog>
